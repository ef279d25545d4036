import { isJsonObject, type Json, type JsonObject } from '../../../../shared/base/json.ts';
import { STEP_NAMES } from '../../../../shared/base/step-names.ts';
import { readText, withoutAbsent, wordReader } from '../../../../shared/model/events/values.ts';
import { objectOr } from '../../../common/chat-message.ts';
import type { Content } from '../../../common/messages/step-content.ts';
import { withAttachments } from './sample.ts';

/** Correct, partial, incorrect and no answer, as Inspect counts them. */
const GRADES = new Map<Json, number>(Object.entries({ C: 1, P: 0.5, I: 0, N: 0 }));
const readVerdict = wordReader(['true', 'false'], { true: ['yes'], false: ['no'] });

/** A number other than 0 or 1 is on a scale that we do not know, so it says neither. */
function passed(value: Json): boolean | undefined {
  if (value === 1 || value === 0) return value === 1;
  const verdict = typeof value === 'number' ? undefined : readVerdict(value);
  return verdict && verdict === 'true';
}

/** A scorer may give several values, each under a name. */
function valuesOf([scorer, score]: [string, Json | undefined]): { name: string; value: Json }[] {
  const { value } = objectOr(score);
  const named = isJsonObject(value)
    ? Object.entries(value).map(([key, part]) => [`${scorer}.${key}`, part] as const)
    : [[scorer, value] as const];
  return named.flatMap(([name, written]) =>
    written === undefined || written === null
      ? []
      : { name, value: GRADES.get(written) ?? written },
  );
}

/** The first scorer gives the verdict, as it gives Inspect's headline. */
export function readOutcome(sample: JsonObject): Content | undefined {
  const written = sample.scores ?? (sample.score ? { score: sample.score } : {});
  const scorers = Object.entries(objectOr(withAttachments(written, sample)));
  const limit = sample.limit ?? undefined;
  if (scorers.length === 0 && !limit) return undefined;
  const scores = scorers.flatMap(valuesOf);
  const headline = scores.find(({ name }) => name === scorers[0]?.[0]);
  const values = scorers.map(([name, score]) => [name, objectOr(score).value] as const);
  const explanations = scorers.flatMap(([name, score]) => {
    const text = readText(objectOr(score).explanation);
    return text ? [[name, text] as const] : [];
  });
  const reasons = explanations.length > 0 ? Object.fromEntries(explanations) : undefined;
  return {
    kind: 'outcome',
    name: STEP_NAMES.outcome,
    correct: headline && passed(headline.value),
    input: sample.target ? { target: sample.target } : undefined,
    output: withoutAbsent({ ...Object.fromEntries(values), ...(limit && { limit }) }),
    extra: scores.length > 0 ? withoutAbsent({ scores, explanations: reasons }) : undefined,
  };
}
