import { join } from 'node:path';
import { requestOf, span } from '../integration/engine/live/spans.ts';
import { millisecondsOf, openBuilt } from './built-engine.ts';

const [SPANS_A_TRACE, SPANS_A_REQUEST, SENDERS] = [10, 500, 4];

function inventedSpan(n) {
  const id = (n % SPANS_A_TRACE) + 1;
  const place = id === SPANS_A_TRACE ? { from: 0 } : { parent: SPANS_A_TRACE };
  const keys = { confidence: (50 + (n % 47)) / 100, output: `Invented answer ${n}. `.repeat(8) };
  return span(id, { trace: Math.floor(n / SPANS_A_TRACE) + 1, ...place, ...keys });
}

async function sendAll(address, bodies) {
  for (let body; (body = bodies.shift());) {
    const headers = { 'content-type': 'application/json' };
    const reply = await fetch(address, { method: 'POST', headers, body });
    const text = await reply.text();
    if (!reply.ok) throw new Error(text);
  }
}

export const sections = {
  async receiver({ events, folder, report }) {
    const requests = Math.ceil(Math.min(events / 10, 100_000) / SPANS_A_REQUEST);
    const bodies = Array.from({ length: requests }, (_, request) =>
      requestOf(
        Array.from({ length: SPANS_A_REQUEST }, (_, n) =>
          inventedSpan(request * SPANS_A_REQUEST + n),
        ),
      ),
    );
    const engine = await openBuilt(join(folder, 'receiver.inquest'), { indexing: true });
    try {
      const { name: address } = await engine.call('live.receive', { port: 0 });
      const before = process.cpuUsage();
      let spans;
      const took = await millisecondsOf(async () => {
        await Promise.all(Array.from({ length: SENDERS }, () => sendAll(address, bodies)));
        [{ events: spans }] = await engine.call('imports.list', {});
      });
      const { user, system } = process.cpuUsage(before);
      report({
        work: 'OTLP receiver, until queryable',
        value: (1000 * spans) / took,
        unit: 'spans a second',
        atLeast: 10_000,
        note: `${spans.toLocaleString('en')} spans as JSON; ${Math.round((user + system) / spans)} µs of processor time each, with the sender’s`,
      });
    } finally {
      await engine.close();
    }
  },
};
