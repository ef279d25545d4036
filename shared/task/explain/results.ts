import { dataFlowOf } from '../../analysis/data-flow/data-flow.ts';
import { spokenText, withoutLeadingNotes } from '../../analysis/steps/exchange.ts';
import { withoutSmallTalk } from '../../analysis/steps/small-talk.ts';
import { turnKindOf } from '../../analysis/steps/speakers.ts';
import { type Json, type Leaf, leavesOf, opened, pathName } from '../../base/json.ts';
import { type Message, message } from '../../i18n/message.ts';
import { isLookUp } from '../../model/events/event.ts';
import { evidenceLines } from '../view/step-detail.ts';
import type { Subject } from './subject.ts';

const QUOTE = 110;
export const LONG_QUOTE = 320;
const MOST_VALUES = 4;
/** The rest of a huge result is not searched for facts. */
export const MOST_LEAVES = 500;

/** What a step produced or found, in a few words; undefined where the log does not say. */
export function resultOf(
  subject: Subject,
  index: number,
  length = QUOTE,
): string | Message | undefined {
  const { task, plain } = subject;
  const { kind, event } = task.steps[index]!;
  const listed =
    kind === 'input' || isLookUp(kind)
      ? evidenceLines(task, index).flatMap(({ own, text }) => (own ? [] : (text ?? [])))
      : [];
  const result = kind !== 'input' && listed.length > 0 ? listed : (event.output ?? listed);
  const text = plain.value(result, length) || undefined;
  const isCutData =
    isLookUp(kind) &&
    result !== listed &&
    text?.endsWith('…') &&
    typeof opened(result) === 'object';
  return isCutData ? summaryOf(subject, index, result, length) : text;
}

/** Of data too long to quote: what later steps took from it, then its plainest facts. */
function summaryOf({ task, plain }: Subject, index: number, output: Json, length: number) {
  const supplied = dataFlowOf(task.steps).supplied.get(index) ?? [];
  const used = supplied
    .filter(({ weak }) => !weak)
    .slice(0, MOST_VALUES)
    .map(({ text }) => text);
  const data = opened(output);
  if (Array.isArray(data) && data.length > 1)
    return message(used.length > 0 ? 'grounds.among' : 'step.results', {
      count: data.length,
      values: used.map((text) => plain.exact(text)).join(', '),
    });

  const leaves = (content?: Json) => leavesOf(content).take(MOST_LEAVES).toArray();
  const given = new Set(leaves(task.steps[index]!.event.input).map(({ value }) => value));
  const facts = leaves(data).filter(
    ({ value }) => value !== null && value !== '' && !given.has(value),
  );
  const isUsed = ({ value }: Leaf) => used.includes(String(value));
  // Deeper keys mean little out of their place: a leg's “destination” is not the trip's.
  const depth = Math.min(...facts.map(({ path }) => path.length));
  const chosen = [
    ...facts.filter(isUsed),
    ...facts.filter((leaf) => !isUsed(leaf) && leaf.path.length === depth),
  ];
  const phrases = [...Map.groupBy(chosen, ({ path }) => pathName(path)).values()].map((alike) => {
    const key = alike[0]!.path.findLast((part) => typeof part === 'string');
    const texts = alike.map((leaf) =>
      isUsed(leaf) ? plain.exact(leaf.value) : plain.value(leaf.value, length / 2),
    );
    const listed = [...new Set(texts)].join(', ');
    return key === undefined ? listed : `${plain.field(key)}: ${listed}`;
  });
  return phrases.length > 0
    ? plain.exact(phrases.join(' · '), length)
    : plain.value(output, length);
}

/** What a turn of a conversation says, without the courtesies at either end. */
export function wordsSaid(subject: Subject, index: number, length = LONG_QUOTE) {
  const step = subject.task.steps[index]!;
  const spoken = spokenText(step.event.output)?.slice(0, 20_000);
  if (spoken === undefined) return resultOf(subject, index, length);
  const text =
    turnKindOf(step) === 'reply'
      ? withoutSmallTalk(spoken, 'agent')
      : withoutSmallTalk(withoutLeadingNotes(spoken), 'user');
  return subject.plain.value(text, length) || undefined;
}
