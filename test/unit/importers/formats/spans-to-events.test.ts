import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { spansToEvents } from '../../../../importers/common/spans/spans-to-events.ts';

const span = (id, containerId, [start, end], hints, more = {}) => ({
  id,
  name: id,
  containerId,
  start: { ms: start },
  end: { ms: end },
  hints,
  records: [1],
  ...more,
});
const read = (...spans) =>
  Object.fromEntries(spansToEvents(spans, {}).map((event) => [event.id, event]));
const withAttributes = (attributes) => ({ attributes: new Map(Object.entries(attributes)) });
const asks = (id, name) => ({ role: 'assistant', tool_calls: [{ id, name, arguments: '{}' }] });
const tells = (id, content) => ({ role: 'tool', tool_call_id: id, content });

it('makes a tool of any span that answers a call, and lifts it out of the model’s span', () => {
  const events = read(
    span('model', 'root', [0, 9], { role: 'model', output: asks('c', 'search') }),
    span('search', 'model', [5, 6], { role: 'step', output: 'Error: no index' }),
  );
  expect(events.search).toMatchObject({
    kind: 'tool',
    status: 'error',
    containerId: 'root',
    parentIds: ['model'],
  });
});

it('joins a repeated call id to the latest call, and a result only to its first use', () => {
  const history = [asks('c', 'search'), tells('c', 'one')];
  const events = read(
    span('m1', 'root', [0, 1], { role: 'model', output: asks('c', 'search') }),
    span('t1', 'root', [1, 2], { role: 'tool', toolCallId: 'c' }),
    span('m2', 'root', [2, 3], { role: 'model', input: history, output: asks('c', 'search') }),
    span('t2', 'root', [3, 4], { role: 'tool', toolCallId: 'c' }),
    span('m3', 'root', [4, 5], {
      role: 'model',
      input: [...history, asks('c', 'search'), tells('c', 'two')],
    }),
    span('m4', 'root', [5, 6], {
      role: 'model',
      input: [...history, asks('c', 'search'), tells('c', 'two')],
    }),
  );
  expect(Object.values(events).map(({ parentIds }) => parentIds?.join())).toEqual([
    undefined,
    'm1',
    't1',
    'm2',
    't2',
    undefined,
  ]);
  expect([events.t1.output, events.t2.output]).toEqual(['one', 'two']);
});

it('lists a result as evidence where its tool has no span', () => {
  const { model } = read(
    span('model', undefined, [0, 1], {
      role: 'model',
      input: [asks('c', 'search'), tells('c', 'found')],
    }),
  );
  expect(model.evidence).toEqual([{ text: 'found' }]);
});

it('keeps the inner of two spans for one model call, with what the outer recorded', () => {
  const adk = withAttributes({
    'gcp.vertex.agent.llm_request': '{}',
    'gcp.vertex.agent.llm_response': '{"content":{"role":"model","parts":[{"text":"Hi"}]}}',
  });
  const events = read(
    span('outer', undefined, [0, 3], {}, adk),
    span('inner', 'outer', [1, 2], { role: 'model' }),
  );
  expect(events.outer).toMatchObject({ plumbing: true, kind: 'reasoning' });
  expect(events.inner).toMatchObject({ kind: 'output', output: 'Hi' });
  expect(events.inner.input).toBeUndefined();
});

it('follows links, but not to a span’s own container', () => {
  const events = read(
    span('root', undefined, [0, 9]),
    span('a', 'root', [1, 2]),
    span('b', 'root', [3, 4], {}, { links: ['a', 'root'] }),
  );
  expect(events.b.parentIds).toEqual(['a']);
});

it('tells an empty result from a dropped one', () => {
  const events = read(
    span('empty', undefined, [0, 1], { role: 'retrieval', output: '[]' }, { dropped: true }),
    span('lost', undefined, [1, 2], { role: 'tool' }, { dropped: true }),
  );
  expect([events.empty.output, events.empty.withheld]).toEqual([[], undefined]);
  expect([events.lost.output, events.lost.withheld]).toEqual([undefined, 'dropped']);
});

it('never hides a span that carries our keys', () => {
  const events = read(
    span('model', undefined, [0, 1], { role: 'model' }),
    span('call', undefined, [1, 2], {}, withAttributes({ 'http.method': 'GET', confidence: 0.4 })),
  );
  expect([events.call.plumbing, events.call.confidence]).toEqual([undefined, 0.4]);
});

it('reads 100,000 spans that nest in one cycle', () => {
  const count = 100_000;
  const spans = Array.from({ length: count }, (_, index) =>
    span(`s${index}`, `s${(index + 1) % count}`, [index, index], { role: 'step' }),
  );
  expect(spansToEvents(spans, {})).toHaveLength(count);
}, 60_000);

it('gives one event for each span, whatever its attributes hold', async () => {
  const key = fc.constantFrom(
    '__proto__',
    'input.value',
    'output.value',
    'gen_ai.input.messages',
    'gen_ai.output.messages',
    'gen_ai.prompt.0.content',
    'ai.operationId',
    'ai.prompt',
    'ai.response.toolCalls',
    'traceloop.entity.input',
    'retrieval.documents.0.document.content',
  );
  const role = fc.constantFrom(undefined, 'model', 'tool', 'retrieval', 'agent');
  const written = fc.tuple(
    role,
    fc.nat(4),
    fc.array(fc.tuple(key, fc.oneof(fc.jsonValue(), fc.json()))),
  );
  await fc.assert(
    fc.property(fc.array(written), (all) => {
      const spans = all.map(([role, parent, pairs], index) =>
        span(`s${index}`, `s${parent}`, [index, index], { role }, { attributes: new Map(pairs) }),
      );
      expect(spansToEvents(spans, {}).map(({ id }) => id)).toEqual(spans.map(({ id }) => id));
    }),
  );
});
