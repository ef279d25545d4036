import { InvalidArgumentError, Option } from 'commander';
import { PATTERNS, type Redaction } from '../../../shared/export/redaction/redaction.ts';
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
