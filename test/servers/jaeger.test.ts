import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { newUser } from '../integration/cli/run-cli.ts';
import { userError } from '../integration/engine/scratch.ts';
import {
  CLAIM_ID,
  findingsOf,
  HOUR,
  injuryClaim,
  MINUTE,
  nativeFindings,
  puller,
} from '../integration/pull/stand-in.ts';
import { hasPrograms } from './needs.ts';
import { startJaeger } from './trace-servers.ts';

const hex = (number, length) => number.toString(16).padStart(length, '0');

/** An invented span. Its trace's id has leading zeros, which Jaeger drops. */
const spanAt = (trace, id, start, parent?) => ({
  traceId: hex(trace, 32),
  id: hex(id, 16),
  parentId: parent && hex(parent, 16),
  name: `Step ${id}`,
  start,
  end: start + 100,
});

describe.skipIf(!hasPrograms('jaeger-all-in-one'))('a real Jaeger', () => {
  let server;
  beforeAll(async () => {
    const folder = mkdtempSync(join(tmpdir(), 'inquest-jaeger-'));
    server = await startJaeger(folder);
    return () => server.stop().then(() => rmSync(folder, { recursive: true }));
  });

  /** This version takes Zipkin's JSON, and not OTLP. */
  async function send(serviceName, spans) {
    const before = await server.stored();
    const body = spans.map(({ start, end, attributes = {}, ...span }) => ({
      ...span,
      timestamp: start * 1000,
      duration: (end - start) * 1000,
      localEndpoint: { serviceName },
      tags: Object.fromEntries(
        Object.entries(attributes).map(([key, value]) => [key, String(value)]),
      ),
    }));
    await fetch(server.url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    await expect.poll(server.stored).toBe(before + spans.length);
  }

  test('the injury claim gives the native findings, by its address and by its service', async () => {
    await send('claims', injuryClaim(Date.now() - HOUR));
    const { engine, pull } = await puller({});
    await pull({ address: `${server.address}/trace/${CLAIM_ID}` });
    expect(await findingsOf(engine, CLAIM_ID)).toEqual(await nativeFindings());
    expect(
      (await pull({ address: `${server.address}/search?service=claims` })).imported,
    ).toBeNull();
    await expect(pull({ address: `${server.address}/trace/abc` })).rejects.toMatchObject(
      userError('pull.no-trace'),
    );

    const { json } = newUser();
    expect(await json(['pull', server.address, '--project', 'claims'])).toMatchObject({
      tasks: 1,
      laundered_tasks: 1,
    });
    expect((await json(['audit'])).tasks[0].findings).toContainEqual(
      expect.objectContaining({ rule: 'inflated', from: 0.55, to: 0.93 }),
    );
  });

  test('a period of more traces than a reply holds gives them all, whole, also when they start at once', async () => {
    const since = Date.now() - 2 * HOUR;
    const traces = Array.from({ length: 700 }, (_, at) => {
      const start = since + (at < 450 ? at * 1000 : 30 * MINUTE);
      return [spanAt(at + 1, 1, at === 0 ? since - HOUR : start), spanAt(at + 1, 2, start + 10, 1)];
    });
    await send('busy', [...traces.flat(), spanAt(999, 1, since - MINUTE)]);
    const { pull, eventsOf } = await puller({ address: server.address, project: 'busy' });
    expect((await pull({ since })).imported.report).toMatchObject({ tasks: 700, events: 1400 });

    await send('busy', [spanAt(5, 3, Date.now() - MINUTE, 1)]);
    expect((await pull()).imported.report.tasks).toBe(1);
    expect(await eventsOf(hex(5, 32))).toBe(3);
    expect((await pull({ address: `${server.address}/trace/5` })).taskId).toBe(hex(5, 32));
  });
});
