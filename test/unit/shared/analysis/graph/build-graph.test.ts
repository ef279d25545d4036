import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { buildGraph } from '../../../../../shared/analysis/graph/build-graph.ts';
import { ancestorsOf, descendantsOf } from '../../../../../shared/analysis/graph/reach.ts';
import { chain, event } from '../events.ts';

/** One line for each step in task order: its id, then its parents, with ~ before an inferred one. */
function drawn(events) {
  const { steps } = buildGraph(events);
  return steps.map(({ id, parents, inferred }) =>
    [
      id,
      ...parents.map((parent) => (inferred.includes(parent) ? '~' : '') + steps[parent].id),
    ].join(' '),
  );
}
const warningsOf = (events) => buildGraph(events).warnings.map(({ key }) => key);
const at = (ms) => ({ start: { ms } });

describe('inferred edges', () => {
  it('links a log that names no parents by time, then by file', () => {
    expect(drawn([event('a', '', at(2)), event('b', '', at(1)), event('c', '', at(2))])).toEqual([
      'b',
      'a ~b',
      'c ~a',
    ]);
  });

  it('goes by the file when any event has no time', () => {
    expect(drawn([event('a', '', at(2)), event('b', '', at(1)), event('c')])).toEqual([
      'a',
      'b ~a',
      'c ~b',
    ]);
  });

  it('links a message to the next event of its addressee, and no later one', () => {
    const events = [
      event('a', '', { agent: 'ann', toAgent: 'cy' }),
      event('b', '', { agent: 'bob', toAgent: 'cy' }),
      event('c', '', { agent: 'dee' }),
      event('d', '', { agent: 'cy' }),
      event('e', '', { agent: 'cy' }),
    ];
    expect(drawn(events)).toEqual(['a', 'b ~a', 'c ~b', 'd ~a ~b', 'e ~d']);
  });

  it('leaves roots alone once any parent is named, except reviews and outcomes', () => {
    const events = [
      event('a'),
      event('b', 'a'),
      event('c'),
      event('r', '', { kind: 'review' }),
      event('o', '', { kind: 'outcome' }),
    ];
    expect(drawn(events)).toEqual(['a', 'b a', 'c', 'r ~c', 'o ~r']);
  });

  it('never makes a review follow a step that rests on it', () => {
    const review = event('review', '', { kind: 'review' });
    const direct = [event('pay', 'review'), review];
    expect(drawn(direct)).toEqual(['review', 'pay review']);
    expect(warningsOf(direct)).toEqual([]);
    const distant = [event('pay', 'plan'), review, event('plan', 'review')];
    expect(drawn(distant)).toEqual(['review', 'plan review', 'pay plan']);
  });

  it('gives a lone review the decision that it speaks of', () => {
    const review = { action: 'approve', agentDecision: 'refund', agentConfidence: 0.4 };
    const { steps } = buildGraph([event('r', '', { kind: 'review', review })]);
    expect(steps).toMatchObject([
      { role: 'derived', event: { kind: 'decision', output: 'refund', confidence: 0.4 } },
      { id: 'r', parents: [0], inferred: [0] },
    ]);
    expect(drawn([event('a'), event('r', '', { kind: 'review', review })])).toEqual(['a', 'r ~a']);
  });
});

describe('broken logs', () => {
  it('stands one placeholder in for a missing parent, until it arrives', () => {
    const events = [event('a', 'gone'), event('b', 'gone')];
    expect(drawn(events)).toEqual(['gone', 'a gone', 'b gone']);
    expect(buildGraph(events).steps[0].role).toBe('placeholder');
    expect(warningsOf(events)).toEqual(['warning.missing-parent']);
    const whole = buildGraph([...events, event('gone')]);
    expect(whole.steps.map(({ role }) => role)).toEqual(['event', 'event', 'event']);
    expect(whole.warnings).toEqual([]);
  });

  it('drops an edge from a step to itself', () => {
    const events = [event('a'), event('b', 'a b')];
    expect(drawn(events)).toEqual(['a', 'b a']);
    expect(warningsOf(events)).toEqual(['warning.self-parent']);
  });

  it('cuts only the edge that closes a cycle', () => {
    const events = [event('a', 'c'), event('b', 'a'), event('c', 'b'), event('d', 'c')];
    expect(drawn(events)).toEqual(['a', 'b a', 'c b', 'd c']);
    expect(warningsOf(events)).toEqual(['warning.cycle']);
  });

  it('keeps both events of a clashing id, and gives a child the one before it', () => {
    const events = [
      event('a'),
      event('b', 'a'),
      event('a', 'b'),
      event('c', 'a'),
      event('a#2', 'c'),
    ];
    expect(drawn(events)).toEqual(['a', 'b a', 'a#3 b', 'c a#3', 'a#2 c']);
    expect(warningsOf(events)).toEqual(['warning.id-clash']);
  });

  it('sums up a flood of warnings', () => {
    const { warnings } = buildGraph(
      Array.from({ length: 100 }, (_, n) => event(`s${n}`, `gone${n}`)),
    );
    expect(warnings).toHaveLength(6);
    expect(warnings.at(-1)).toMatchObject({ key: 'warning.more', values: { count: 95 } });
  });
});

describe('task order', () => {
  it('takes the earliest step whose parents are placed, and alters no time', () => {
    const events = [
      event('c', 'a', at(1)),
      event('a', '', at(5)),
      event('b', '', at(3)),
      event('d', '', at(6)),
    ];
    expect(drawn(events)).toEqual(['b', 'a', 'c a', 'd']);
    expect(buildGraph(events).steps.map((step) => step.event.start.ms)).toEqual([3, 5, 1, 6]);
  });

  it('orders a long chain that is written backwards', () => {
    const { steps } = buildGraph(chain(Array(30_000).fill({})).reverse());
    expect(steps).toHaveLength(30_000);
    expect(steps.findIndex(({ id }, index) => id !== `${index}`)).toBe(-1);
  });
});

it('finds what a step rests on, and what rests on it', () => {
  const { steps } = buildGraph([
    event('a'),
    event('b', 'a'),
    event('c', 'a'),
    event('d', 'b'),
    event('e', 'd c'),
  ]);
  expect([...ancestorsOf(steps, 3)]).toEqual([1, 1, 0, 0, 0]);
  expect([...descendantsOf(steps, 1)]).toEqual([0, 0, 0, 1, 1]);
});

it('gives an acyclic graph that holds each event, whatever the events', async () => {
  const id = fc.constantFrom('a', 'b', 'c', 'd', 'a#2', 'a:decision', '__proto__', '');
  const ids = fc.array(id, { minLength: 1, maxLength: 3 });
  const anyEvent = fc.record(
    {
      id,
      kind: fc.constantFrom('reasoning', 'review', 'outcome'),
      status: fc.constant('ok'),
      parentIds: ids,
      inferredParentIds: ids,
      containerId: id,
      agent: id,
      toAgent: id,
      start: fc.record({ ms: fc.nat(3) }),
      review: fc.constant({ agentConfidence: 0.5 }),
    },
    { requiredKeys: ['id', 'kind', 'status'] },
  );
  const holdsEach = fc.property(fc.array(anyEvent), (events) => {
    const { steps } = buildGraph(events);
    const logged = steps.filter(({ role }) => role === 'event');
    expect(logged.map((step) => events.indexOf(step.event)).sort()).toEqual(
      [...events.keys()].sort(),
    );
    expect(new Set(steps.map((step) => step.id)).size).toBe(steps.length);
    steps.forEach(({ parents, inferred }, index) => {
      expect(parents.every((parent) => parent >= 0 && parent < index)).toBe(true);
      expect(parents).toEqual(expect.arrayContaining(inferred));
    });
  });
  await fc.assert(holdsEach, { seed: 1, numRuns: 2000 });
});
