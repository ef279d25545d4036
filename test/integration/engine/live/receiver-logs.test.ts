import { expect, test } from 'vitest';
import { scratch, taskRef } from '../scratch.ts';
import { misreadCase } from '../../../unit/importers/formats/check-format.ts';
import {
  logsOf,
  logsProtobuf,
  otlpLog,
  said,
} from '../../../unit/importers/formats/otlp-requests.ts';
import { sized, spanRequest } from '../../../unit/importers/formats/protobuf.ts';

const [traces, logs] = String(misreadCase('otel-content-in-logs.jsonl')).trim().split('\n');
const REQUESTS = {
  json: { traces, logs },
  protobuf: {
    traces: spanRequest(1, sized(5, 'm')),
    logs: logsProtobuf('gen_ai.choice', 'Minor. Confidence: 55%'),
  },
};

async function receiving() {
  const engine = await scratch().open();
  const { name: address } = await engine.call('live.receive', { port: 0 });
  const post = (signal, body) => {
    const type = typeof body === 'string' ? 'application/json' : 'application/x-protobuf';
    return fetch(new URL(signal, address), {
      method: 'POST',
      headers: { 'content-type': type },
      body,
    });
  };
  return { engine, post };
}

test.each([
  ['json', ['logs', 'traces']],
  ['json', ['traces', 'logs', 'logs']],
  ['protobuf', ['logs', 'traces']],
  ['protobuf', ['traces', 'logs']],
])('content joins its span, sent as %s in the order %j', async (encoding, signals) => {
  const { engine, post } = await receiving();
  for (const signal of signals)
    expect((await post(signal, REQUESTS[encoding][signal])).status).toBe(200);
  const [id, ...others] = await engine.ids();
  expect(others).toEqual([]);
  const { steps, warnings } = await engine.call('tasks.open', { task: taskRef(id) });
  expect(warnings).toEqual([]);
  expect((await engine.step(id, steps.at(-1).id)).event).toMatchObject({
    name: 'm',
    output: 'Minor. Confidence: 55%',
    confidence: 0.55,
  });
  expect(await engine.call('live.list', {})).toMatchObject([{ records: 1 }]);
});

test('ordinary logs are counted over all requests, and make no task', async () => {
  const { engine, post } = await receiving();
  const body = JSON.stringify(logsOf(otlpLog(undefined, 'Listening')));
  for (const sent of [body, body]) expect(await (await post('logs', sent)).json()).toEqual({});
  expect(await engine.ids()).toEqual([]);
  expect(await engine.call('imports.list', {})).toMatchObject([
    { files: [{ records: 0, skipped: { 'log record': 2 } }] },
  ]);
});

test('a message outside any span is a partial success, and the wrong path is refused', async () => {
  const { post } = await receiving();
  const reply = await post('logs', JSON.stringify(logsOf({ ...said('Hi'), traceId: undefined })));
  expect(await reply.json()).toEqual({
    partialSuccess: { rejectedLogRecords: '1', errorMessage: expect.stringMatching(/no span/) },
  });
  for (const requests of Object.values(REQUESTS)) {
    expect((await post('logs', requests.traces)).status).toBe(400);
    expect((await post('traces', requests.logs)).status).toBe(400);
  }
});
