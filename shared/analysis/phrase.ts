import type { MessageKey } from '../i18n/catalogue.ts';
import { type Message, message } from '../i18n/message.ts';
import type { StepState } from './finding.ts';

export type PhraseValue =
  | string
  | number
  | { step: number }
  | { share: number; tone: StepState }
  | { value: string; tone?: StepState };

/** A sentence whose steps and figures a page can draw as links and in colour. */
export interface Phrase {
  key: MessageKey;
  values: Record<string, PhraseValue>;
}

/** The same sentence as plain text, with each step's name in quotes. */
export function phraseMessage(
  { key, values }: Phrase,
  nameOf: (step: number) => string | Message,
): Message {
  function plain(value: PhraseValue): string | number | Message {
    if (typeof value !== 'object') return value;
    if ('step' in value) return message('figure.quoted-step', { step: nameOf(value.step) });
    return 'value' in value ? value.value : message('figure.percent', { share: value.share });
  }
  return message(
    key,
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, plain(value)])),
  );
}

export type Tone = StepState | 'danger';

/** A remark beside a step. `short` is for where `text` has no room. */
export interface Remark {
  text: string;
  short: string;
  tone: Tone;
}
