import { isJsonObject, type Json } from '../../base/json.ts';
import type { LogEvent } from '../../model/events/event.ts';
import { readText, wordReader } from '../../model/events/values.ts';
import type { OutcomeSetting } from '../../model/settings/settings.ts';
import type { LabelledStep } from './labelled-step.ts';

export type ScoreValue = string | number | boolean;

const readVerdict = wordReader(['true', 'false'], {
  true: ['1', 'yes', 'pass', 'passed', 'correct'],
  false: ['0', 'no', 'fail', 'failed', 'incorrect'],
});

function plainValue(value: Json | undefined): ScoreValue | undefined {
  if (typeof value === 'number' || typeof value === 'boolean') return value;
  const text = readText(value);
  return text !== undefined && Number.isFinite(Number(text)) ? Number(text) : text;
}

function truthOf(value: ScoreValue): boolean | null {
  // As a word, -1 would lose its sign.
  if (typeof value === 'number') return value === 1 || (value === 0 ? false : null);
  const verdict = readVerdict(String(value));
  return verdict ? verdict === 'true' : null;
}

/** Null for a value that the condition cannot judge, such as 0.7 with no threshold. */
export function passes(value: ScoreValue, setting: OutcomeSetting): boolean | null {
  const { at_least, at_most } = setting;
  if ((at_least ?? at_most) !== undefined) {
    if (typeof value !== 'number') return null;
    return value >= (at_least ?? -Infinity) && value <= (at_most ?? Infinity);
  }
  const wanted = plainValue(setting.equals) ?? true;
  const truth = truthOf(value);
  if (typeof wanted === 'boolean') return truth === null ? null : truth === wanted;
  if (truth !== null && truth === truthOf(wanted)) return true;
  return String(value).toLowerCase() === String(wanted).toLowerCase();
}

/** Oldest first. A benchmark's reward is a score too, since it may be on any scale. */
function scoresOn({ kind, output, extra }: LogEvent): [Json | undefined, Json | undefined][] {
  const scores = extra?.scores;
  if (Array.isArray(scores))
    return scores.filter(isJsonObject).map(({ name, value }) => [name, value]);
  if (isJsonObject(scores)) return Object.entries(scores);
  return kind === 'outcome' && isJsonObject(output) ? [['reward', output.reward]] : [];
}

/** A task's scores by name: the whole trace's where it has one, else that of the last step scored. */
export function scoresOf(steps: readonly LabelledStep[]): Map<string, ScoreValue> {
  const [inner, outer] = [new Map<string, ScoreValue>(), new Map<string, ScoreValue>()];
  for (const { event, group } of steps) {
    if (!event.extra && event.kind !== 'outcome') continue;
    for (const [written, given] of scoresOn(event)) {
      const [name, value] = [readText(written), plainValue(given)];
      if (name && value !== undefined) (group === null ? outer : inner).set(name, value);
    }
  }
  return new Map([...inner, ...outer]);
}

/** Whether the log says that the task ended well: by the chosen score, else by its last outcome. */
export function outcomeOf(
  steps: readonly LabelledStep[],
  setting: OutcomeSetting | null,
): boolean | null {
  const score = setting ? scoresOf(steps).get(setting.score) : undefined;
  const scored = setting && score !== undefined ? passes(score, setting) : null;
  const graded = steps.findLast(
    ({ kind, event }) => kind === 'outcome' && event.correct !== undefined,
  );
  return scored ?? graded?.event.correct ?? null;
}
