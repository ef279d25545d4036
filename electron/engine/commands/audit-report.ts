import manifest from '../../../package.json' with { type: 'json' };
import type { CheckedInputOf } from '../../../shared/api/commands/index.ts';
import { hotspotsOf } from '../../../shared/fleet/hotspots/hotspots.ts';
import type { Audit } from '../../../shared/export/report/audit/audit-report.ts';
import { wordsFor } from '../../../shared/i18n/words.ts';
import type { Context } from './context.ts';
import { loadFleet } from '../store/sqlite/fleet/load-fleet.ts';
import { TASKS_OF_IMPORT } from '../store/sqlite/tasks/list-tasks.ts';
import { sourceFiles, withReferences } from '../store/sqlite/imports/source-files.ts';

export function gatherAudit(
  { filter, language, ...choices }: CheckedInputOf<'report.hotspots'>,
  context: Context,
): Audit {
  const { workspace } = context;
  const { importId = null } = filter;
  return {
    words: wordsFor(language),
    view: hotspotsOf(loadFleet(context, filter), choices),
    filter,
    importName: workspace.value<string>('SELECT name FROM imports WHERE id = ?', importId),
    split: choices.split,
    settings: context.settings(),
    // Under a filter by import, other imports count too where they bear on its tasks.
    sources: sourceFiles(
      workspace,
      importId === null ? 'SELECT key FROM tasks' : withReferences(TASKS_OF_IMPORT),
      { importId },
    ),
    version: manifest.version,
    madeAt: Date.now(),
  };
}
