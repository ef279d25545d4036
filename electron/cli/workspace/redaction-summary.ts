import type { EngineClient } from '../../../shared/api/commands/client.ts';
import { unmatchedWarnings } from '../../../shared/export/redaction/preview.ts';
import { type Redaction, redactsAnything } from '../../../shared/export/redaction/redaction.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import { printNotice } from '../terminal/status.ts';
import { words } from '../terminal/text.ts';

/** What the window's preview shows, so that a mistyped field does not pass for a redacted one. */
export async function printRedactionSummary(
  engine: EngineClient,
  task: TaskRef,
  redaction: Redaction,
) {
  if (!redactsAnything(redaction)) return;
  const preview = await engine.call('redaction.preview', { task, redaction });
  if (!preview) return;
  for (const warning of unmatchedWarnings(preview)) printNotice(words.say(warning));
  for (const { kind, values, places } of preview.caught) {
    const counts = words.text('redaction.counts', { values, places });
    printNotice(
      words.text('redaction.removed', { kind: words.text(`redaction.kind.${kind}`), counts }),
    );
  }
  if (preview.caught.length === 0) printNotice(words.text('redaction.nothing-removed'));
}
