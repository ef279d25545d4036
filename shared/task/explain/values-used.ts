import { dataFlowOf, usesOf } from '../../analysis/data-flow/data-flow.ts';
import { turnKindOf } from '../../analysis/steps/speakers.ts';
import { type Json, leavesOf } from '../../base/json.ts';
import { isLookUp } from '../../model/events/event.ts';
import { stepNumber } from '../view/step-words.ts';
import { isAttempt } from './calls.ts';
import type { Line } from './explanation.ts';
import { LONG_QUOTE, MOST_LEAVES, resultOf } from './results.ts';
import type { Subject } from './subject.ts';

const MOST_VALUES = 12;

const comparable = (value: Json) => String(value).replace(/^[$€£¥￥]|,(?=\d{3})/g, '');

/** The key under which each value first stands. */
function keysByValue(content: Json | undefined): Map<string, string> {
  const keys = new Map<string, string>();
  for (const { path, value } of leavesOf(content).take(MOST_LEAVES)) {
    const key = path.findLast((part) => typeof part === 'string');
    if (key !== undefined && !keys.has(comparable(value))) keys.set(comparable(value), key);
  }
  return keys;
}

/** The values in the decision, under their names, by the step that first gave them. */
export function valuesUsed(subject: Subject): Line[] {
  const { task, plain, step } = subject;
  const { kind, event } = task.steps[step]!;
  const own = keysByValue(isLookUp(kind) || kind === 'action' ? event.input : undefined);
  return usesOf(dataFlowOf(task.steps), step).map(({ source, values }) => {
    const giver = task.steps[source]!;
    const theirs = keysByValue(isLookUp(giver.kind) ? giver.event.output : undefined);
    const named = Map.groupBy(
      values.slice(0, MOST_VALUES),
      (value) => own.get(comparable(value)) ?? theirs.get(comparable(value)),
    );
    const phrases = [...named].map(([key, texts]) => {
      const listed = texts.map((text) => plain.exact(text)).join(', ');
      return key === undefined ? listed : `${plain.field(key)} ${listed}`;
    });
    const key = turnKindOf(giver) === 'user' ? 'grounds.from-user' : 'grounds.from-step';
    return {
      ...subject.line(source, key, {
        values: phrases.join(' · ') + (values.length > MOST_VALUES ? ' …' : ''),
      }),
      number: stepNumber(source),
    };
  });
}

/** The last look at what an action acted on. It may have given no value, yet is what was known. */
export function lastLookAtTarget(subject: Subject): Line[] {
  const { task, chain, step, plain } = subject;
  if (!isAttempt(task.steps[step]!)) return [];
  const { used } = dataFlowOf(task.steps);
  const target = used[step]!.find(({ weak }) => !weak);
  const index = chain.findLast((index) => {
    const { effect, event } = task.steps[index]!;
    const isAboutIt = used[index]!.some(({ key }) => key === target?.key);
    return effect === 'read' && event.status === 'ok' && isAboutIt;
  });
  const result = index === undefined ? undefined : resultOf(subject, index, LONG_QUOTE);
  if (index === undefined || typeof result !== 'string') return [];
  const line = subject.line(index, 'grounds.looked', { value: plain.exact(target!.text) });
  return [{ ...line, detail: result, number: stepNumber(index) }];
}
