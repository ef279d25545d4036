import { isJsonObject, type Json, opened } from '../../base/json.ts';
import type { LabelledStep } from './labelled-step.ts';
import { asksNothing, isPleasantry } from './small-talk.ts';
import { turnKindOf } from './speakers.ts';

const TEXT_KEYS = [
  'text',
  'prompt',
  'query',
  'question',
  'input',
  'message',
  'content',
  'task',
  'request',
  'answer',
];

/** The words of a message, out of the object that a framework may have put around them. */
export function spokenText(written: Json | undefined): string | undefined {
  const value = written === undefined ? undefined : opened(written);
  if (typeof value === 'string') return value.trim() || undefined;
  if (Array.isArray(value)) return value.length === 1 ? spokenText(value[0]) : undefined;
  if (!isJsonObject(value)) return undefined;
  const keys = Object.keys(value);
  const key =
    TEXT_KEYS.find((name) => keys.includes(name)) ?? (keys.length === 1 ? keys[0] : undefined);
  return key === undefined ? undefined : spokenText(value[key]);
}

/** Coding agents put notes of their own, in tags, before what the user typed. */
export function withoutLeadingNotes(text: string): string {
  return text.replace(/^(?:\s*<([\w-]+)>[^]*?<\/\1>)+/, '');
}

/** An input that is more than a greeting, thanks or a goodbye. */
export function isRequest({ kind, event }: LabelledStep): boolean {
  if (kind !== 'input' || event.plumbing || event.output === undefined) return false;
  return typeof event.output !== 'string' || !asksNothing(event.output);
}

/** Something that the user was told, other than a pleasantry. */
export function isAnswer(step: LabelledStep): boolean {
  const { output, plumbing, status } = step.event;
  if (turnKindOf(step) !== 'reply' || plumbing || status !== 'ok' || output === undefined)
    return false;
  return typeof output !== 'string' || !isPleasantry(output);
}
