import type { JsonObject } from '../../../shared/base/json.ts';
import type { ReadOptions } from '../../../shared/model/imports/options.ts';
import { guessMap } from '../../../shared/model/mapping/guess.ts';
import { type Message, message } from '../../../shared/i18n/message.ts';
import type { Format } from '../../common/format.ts';
import { inquest } from '../../formats/inquest/inquest.ts';

/** A name from a log must not become a command when the advice is pasted into a shell. */
function shellWord(text: string): string {
  return /^[\p{L}\d_.=-]+$/u.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

/** Warns when columns that would change the graph or its findings seem to be going unread. */
export function unmappedWarnings(
  format: Format,
  head: JsonObject[],
  { map }: ReadOptions,
): Message[] {
  if (format !== inquest || map) return [];
  const guess = guessMap(head);
  if (!(guess.task_id ?? guess.parent_id ?? guess.confidence)) return [];
  const flags = Object.entries(guess).map((pair) => `--map ${shellWord(pair.join('='))}`);
  return [message('files.unmapped', { flags: flags.join(' ') })];
}

/** Plain events carry no scores or log-probabilities, and an option must not be ignored in silence. */
export function unusedOptionWarnings(format: Format, { scores, logprobs }: ReadOptions): Message[] {
  return format === inquest && (scores?.length || logprobs) ? [message('files.no-scores')] : [];
}
