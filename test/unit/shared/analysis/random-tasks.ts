import * as fc from 'fast-check';
import { EFFECTS, KINDS } from '../../../../shared/model/events/event.ts';
import { settingsSchema } from '../../../../shared/model/settings/settings.ts';

// The pools are small so that steps often share a subject, an answer or an item.
const pick = (...values) => fc.constantFrom(...values);
const oneIn = (odds, value) =>
  fc.oneof(
    { weight: odds - 1, arbitrary: fc.constant(undefined) },
    { weight: 1, arbitrary: value },
  );
const mostly = (value) => fc.option(value, { nil: undefined, freq: 4 });
const few = (value) => fc.array(value, { minLength: 1, maxLength: 2 });

const confidence = pick(0, 0.3, 0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95, 1);
const subjects = pick(
  ['x'],
  ['x'],
  ['x'],
  ['y'],
  ['z'],
  ['x', 'y'],
  ['y', 'x', 'x'],
  [...'abcdefghiyz'],
);
const output = pick('yes', ' YES', 'no', 'no', 'a b', '', [], {}, { p: 1, q: 2 }, { q: 2, p: 1 });
const message = pick(
  'Are you sure?',
  'Yes.',
  'Paid.',
  'paid?',
  'Please confirm.',
  'B, please',
  'q 2',
  '',
);
const text = pick('a b', 'A  \nB', 'ａ b', 'c', 'yes', 'e1');
const alternatives = fc.uniqueArray(fc.record({ label: pick('Yes', 'no', 'other'), confidence }), {
  minLength: 1,
  selector: ({ label }) => label,
});
const review = fc.record({
  action: pick('approve', 'approve', 'reject', 'change_decision'),
  seconds: pick(undefined, 0, 2.9, 3, 40),
});
const QUIET_KINDS = ['reasoning', 'reasoning', 'reasoning', 'decision', 'output', 'action'];

/**
 * One step in `calm` is of any kind at all; a `topical` task names the subject of every item; a
 * `chatty` one is mostly messages and tools.
 */
function stepOf({ calm, topical, chatty, manyItems }) {
  const anyKind = chatty ? pick('input', 'input', 'tool', 'reasoning', 'output') : pick(...KINDS);
  const id = manyItems ? fc.nat(400).map((n) => `e${n}`) : pick('e1', 'e2', 'e3');
  const about = topical
    ? pick(['w'], ['w'], ['w'], ['v', 'w'], ['w'], ['v'], ['z'])
    : oneIn(2, subjects);
  const citation = fc.oneof(
    fc.record({ id, about }),
    fc.record({ text, about }),
    fc.record({ id, text, about }),
  );
  return fc.record({
    kind: oneIn(calm, anyKind).chain((kind) => (kind ? pick(kind) : pick(...QUIET_KINDS))),
    status: oneIn(5, pick('error', 'timeout')).map((status) => status ?? 'ok'),
    agent: mostly(pick('ann', 'bob')),
    name: mostly(pick('draft', 'draft', 'weigh', 'constructor', 'send_mail')),
    about: topical ? subjects : mostly(subjects),
    output: mostly(chatty ? fc.oneof(message, message, output) : output),
    effect: oneIn(2, pick(...EFFECTS)),
    fields: oneIn(10, pick({ f: 1 })),
    confidence: mostly(confidence),
    alternatives: oneIn(4, alternatives),
    evidence: oneIn(topical ? 2 : chatty ? 8 : calm + 2, few(citation)),
    counterEvidence: oneIn(8, few(fc.record({ text }))),
    caveats: oneIn(5, pick(['unsure'])),
    writes: oneIn(6, pick(['file'])),
    review,
    back: fc.array(pick(1, 1, 1, 2, 2, 3, 5, 40), { minLength: 1, maxLength: 3 }),
    root: oneIn(10 * calm, pick(true)),
    time: fc.nat(20),
    fileIndex: fc.nat(1000),
  });
}

function toEvents({ steps, timed, shuffled }) {
  const events = steps.map(({ back, root, time, fileIndex: fileIndex, ...step }, index) => {
    const parents = new Set(
      index === 0 || root ? [] : back.map((by) => `s${Math.max(0, index - by)}`),
    );
    // These two would be given an inferred parent, which the graph's own tests cover.
    const follows = parents.size === 0 && ['review', 'outcome'].includes(step.kind);
    const kind = follows ? 'input' : step.kind;
    const entries = Object.entries({
      ...step,
      id: `s${index}`,
      kind,
      parentIds: parents.size > 0 ? [...parents] : undefined,
      review: kind === 'review' ? step.review : undefined,
      start: timed === 'all' || (timed === 'some' && time > 2) ? { ms: time } : undefined,
    });
    return {
      fileIndex: fileIndex,
      event: Object.fromEntries(entries.filter(([, value]) => value !== undefined)),
    };
  });
  if (shuffled) events.sort((a, b) => a.fileIndex - b.fileIndex);
  return events.map(({ event }) => event);
}

export function randomEvents(
  minLength,
  maxLength,
  { calm = 2, topical = false, chatty = false } = {},
) {
  const step = stepOf({ calm, topical, chatty, manyItems: maxLength > 32 });
  return fc
    .record({
      steps: fc.array(step, { minLength, maxLength, size: 'max' }),
      timed: pick('none', 'all', 'some'),
      shuffled: fc.boolean(),
    })
    .map(toEvents)
    .filter((events) => events.some((event) => event.parentIds));
}

const label = fc.record(
  { kind: pick(...KINDS), effect: pick(...EFFECTS), about: subjects },
  { requiredKeys: [] },
);

export const randomSettings = fc
  .record({
    rise: pick(0.1, 0.1, 0.05, 0.25),
    low: pick(0.6, 0.3, 0.65),
    high: pick(0.85, 0.7, 1),
    evidence: pick('auto', 'auto', 'believed', 'observed'),
    steps: oneIn(5, fc.record({ weigh: label })),
  })
  .map((settings) => settingsSchema.parse(settings));
