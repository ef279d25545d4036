import manifest from '../../../package.json' with { type: 'json' };
import type { CheckedInputOf } from '../../../shared/api/commands/index.ts';
import type { Audit } from '../../../shared/export/report/audit/audit-report.ts';
import { hotspotsOf } from '../../../shared/fleet/hotspots/hotspots.ts';
import { wordsFor } from '../../../shared/i18n/words.ts';
import type { Context } from './context.ts';

export async function gatherAudit(
  { filter, language, ...choices }: CheckedInputOf<'report.hotspots'>,
  { store }: Context,
): Promise<Audit> {
  const { importId } = filter;
  return {
    words: wordsFor(language),
    view: hotspotsOf(await store.fleet.load(filter), choices),
    filter,
    importName: importId === undefined ? undefined : await store.ingest.importName(importId),
    split: choices.split,
    settings: await store.annotations.settings(),
    // Under a filter by import, other imports count too where they bear on its tasks.
    sources: await store.ingest.sourceFiles({ importId, withReferences: true }),
    version: manifest.version,
    madeAt: Date.now(),
  };
}
