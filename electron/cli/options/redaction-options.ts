import { InvalidArgumentError, Option } from 'commander';
import type { EngineClient } from '../../../shared/api/commands/client.ts';
import { unmatchedWarnings } from '../../../shared/export/redaction/preview.ts';
import {
  PATTERNS,
  type Redaction,
  redactsAnything,
} from '../../../shared/export/redaction/redaction.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import { printNotice } from '../terminal/status.ts';
import { words } from '../terminal/text.ts';

const CHOICES: readonly string[] = [...PATTERNS, 'patterns', 'payloads'];

export interface RedactionFlags {
  redact?: string[];
  redactField?: string[];
}

function addChoices(text: string, earlier: string[] = []): string[] {
  const chosen = text.split(',').map((choice) => choice.trim());
  if (chosen.every((choice) => CHOICES.includes(choice))) return [...earlier, ...chosen];
  throw new InvalidArgumentError(words.text('redaction.usage', { choices: CHOICES.join(', ') }));
}

function addField(name: string, earlier: string[] = []): string[] {
  if (!name.trim()) throw new InvalidArgumentError(words.text('cli.usage.empty'));
  return [...earlier, name];
}

/** `--redact` and `--redact-field`, for every command that writes a task for someone else. */
export function redactionOptions(): Option[] {
  return [
    new Option('--redact <what>', words.text('redaction.help')).argParser(addChoices),
    new Option('--redact-field <name>', words.text('redaction.help-field')).argParser(addField),
  ];
}

export function redactionOf({ redact = [], redactField = [] }: RedactionFlags): Redaction {
  return {
    fields: redactField,
    patterns: PATTERNS.filter((pattern) => redact.includes(pattern) || redact.includes('patterns')),
    payloads: redact.includes('payloads'),
  };
}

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
