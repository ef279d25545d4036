import type { Phrase, Remark } from '../../analysis/phrase.ts';
import { gistOf } from '../../base/text.ts';
import { type Message, message } from '../../i18n/message.ts';
import type { Words } from '../../i18n/words.ts';
import { isLookUp, type Kind } from '../../model/events/event.ts';
import type { ArgumentValue } from './calls.ts';
import type { Comparison, LocatedDifference } from './comparison.ts';
import { type Difference, keyArgument, traceable } from './difference.ts';
import { valueKey } from './match-calls.ts';

const MOST_LISTED = 3;
/** Both must fit a row of the task list. */
const SHORT_PAIR = 16;

function listed(values: readonly ArgumentValue[], most = MOST_LISTED): string {
  const distinct = [...new Set(values.map((value) => gistOf(String(value), 60) || '""'))];
  return distinct.slice(0, most).join(', ') + (distinct.length > most ? '…' : '');
}

function detailsOf(difference: Difference) {
  const { path = '', got = [], want = [] } = keyArgument(difference) ?? {};
  return {
    field: gistOf(path.slice(path.lastIndexOf('.') + 1), 60) || 'input',
    got: listed(got),
    want: listed(want),
    wanted: new Set(want).size,
    /** An id says what it is; a count or a word needs its argument's name. */
    isId: traceable([...got, ...want]).some(({ isNumber }) => !isNumber),
  };
}

/** A difference in one sentence. */
export function differencePhrase(difference: Difference, quiet = false): Phrase {
  const tone = quiet ? undefined : 'low';
  const { against, kind, step, tool, references, failures } = difference;
  const { field, got, want, wanted } = detailsOf(difference);
  const common = { against, references };

  if (kind === 'changed')
    return {
      key: `difference.${!got ? 'omitted' : !want ? 'added' : 'changed'}`,
      values: {
        ...common,
        step: { step: step! },
        field,
        got: { value: got, tone },
        want: { value: want },
        wanted,
      },
    };
  if (kind === 'extra')
    return {
      key: 'difference.extra',
      values: {
        ...common,
        step: { step: step! },
        further: String(difference.further),
        given: String(got !== ''),
        got: { value: got, tone },
      },
    };
  if (failures)
    return {
      key: 'difference.failed',
      values: { ...common, step: { step: failures.step }, count: failures.count },
    };
  return {
    key: 'difference.missing',
    values: {
      ...common,
      tool: { value: gistOf(tool, 200), tone },
      given: String(want !== ''),
      want: { value: want },
    },
  };
}

const MOST_ARGUMENTS = 12;

/** The arguments that the sentence has no room for: all of a missing call's, and the others of a changed one. */
export function argumentsMessage(difference: Difference): Message | undefined {
  const { kind, against, arguments: all } = difference;
  const told = keyArgument(difference);
  const rest = kind === 'changed' ? all.filter((one) => one !== told) : all;
  // The sentence gives an expected call's only argument.
  const least = kind === 'missing' && against === 'expected' ? 2 : 1;
  if (kind === 'extra' || rest.length < least) return undefined;

  const side = (values: ArgumentValue[]) => listed(values, MOST_ARGUMENTS) || '–';
  const text = rest
    .slice(0, MOST_ARGUMENTS)
    .map(
      ({ path, got, want }) =>
        `${path}: ${kind === 'changed' ? `${side(got)} ≠ ` : ''}${side(want)}`,
    )
    .join(' · ');
  return message(`difference.arguments-${kind}`, {
    against,
    text: text + (rest.length > MOST_ARGUMENTS ? '…' : ''),
  });
}

/** Where the values that were mixed up came from. */
export function sourcePhrases(
  { kind, gotFrom, wantFrom }: LocatedDifference,
  steps: readonly { kind: Kind }[],
): Phrase[] {
  if (kind !== 'changed' || wantFrom === undefined) return [];
  const values = { source: { step: wantFrom }, call: String(isLookUp(steps[wantFrom]!.kind)) };
  return [{ key: gotFrom === wantFrom ? 'difference.both-from' : 'difference.want-from', values }];
}

/** Whether the runs that ended well bear out a difference from the expected actions. */
export function passingAgree(
  difference: Difference,
  { differences }: Comparison,
  shown = difference,
): Message | undefined {
  if (difference.against !== 'expected') return undefined;
  const { kind, tool, step } = difference;
  const theirs = differences.find(
    (other) =>
      other.against === 'passing' &&
      other.kind === kind &&
      other.tool === tool &&
      other.step === step,
  );
  if (!theirs) return undefined;
  const { references } = theirs;
  if (kind !== 'changed') return message(`difference.agree-${kind}`, { references });

  const { path, want } = keyArgument(difference)!;
  const keysOf = (values: ArgumentValue[] = []) => JSON.stringify(values.map(valueKey).sort());
  const same = keysOf(theirs.arguments.find((other) => other.path === path)?.want) === keysOf(want);
  return same && want.length > 0
    ? message('difference.agree-changed', { references, want: detailsOf(shown).want })
    : undefined;
}

/** For a card, or a row of the steps. */
export function differenceRemark(words: Words, difference: Difference, quiet: boolean): Remark {
  const { against, kind, tool, failures } = difference;
  const { field, want, isId } = detailsOf(difference);
  const sort = kind !== 'changed' ? (failures ? 'failed' : kind) : want ? 'changed' : 'added';
  return {
    text: words.text(`difference.remark.${sort}`, {
      against,
      tool,
      field,
      want: isId ? want : `${field} ${want}`,
    }),
    short: words.text('difference.remark.short'),
    tone: quiet ? 'unstated' : 'low',
  };
}

/** For a row of the task list, which has room for about thirty letters. */
export function differenceInBrief(difference: Difference): Message {
  const { against, kind, failures, arguments: differing } = difference;
  const name = gistOf(difference.tool, 60);
  if (failures) return message('list.failed', { name, count: failures.count });
  if (kind !== 'changed') return message(`difference.list.${kind}`, { name });

  const { field, got, want, isId } = detailsOf(difference);
  if (!got || !want || got.length + want.length + (isId ? 0 : field.length / 2) > SHORT_PAIR)
    return message('difference.list.field', { field, more: differing.length - 1 });
  return isId
    ? message('difference.list.id', { against, got, want })
    : message('difference.list.value', { field, got, want });
}
