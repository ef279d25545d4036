import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { send, span } from '../integration/engine/live/spans.ts';
import { millisecondsOf, openBuilt, untilIndexed } from './built-engine.ts';

const [SMALL, LARGE] = [200, 20_000];
const [BATCHES, SPANS_A_BATCH, SPANS_TO_FILL] = [40, 5, 1000];
/** Long enough for the analysis and the search index to start between batches. */
const PAUSE_MS = 250;

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** Milliseconds to each batch's reply, and from the last reply to a list that has every span. */
async function grow(engine, address, trace, size) {
  let sent = 0;
  async function sendMore(count) {
    const spans = Array.from({ length: count }, () => {
      const keys = {
        confidence: (50 + (++sent % 47)) / 100,
        output: `Invented answer ${sent}. `.repeat(8),
      };
      return span(sent, { trace, parent: sent > 1 ? 1 : 0, ...keys });
    });
    const reply = await send(address, spans);
    const text = await reply.text();
    if (!reply.ok) throw new Error(text);
  }
  // The small task has its size half-way through.
  const start = size - (BATCHES * SPANS_A_BATCH) / 2;
  while (sent < start) await sendMore(Math.min(SPANS_TO_FILL, start - sent));
  await untilIndexed(engine);

  const replies = [];
  while (replies.length < BATCHES) {
    await sleep(PAUSE_MS);
    replies.push(await millisecondsOf(() => sendMore(SPANS_A_BATCH)));
  }
  const listed = await millisecondsOf(async () => {
    const { rows } = await engine.call('tasks.list', {});
    if (!rows.some(({ events }) => events === sent)) throw new Error('The list lacks a batch');
  });
  return { replies, listed };
}

export const sections = {
  async growing({ folder, report }) {
    const engine = await openBuilt(join(folder, 'growing.inquest'), { indexing: true });
    try {
      const { name: address } = await engine.call('live.receive', { port: 0 });
      const means = [];
      for (const [index, size] of [SMALL, LARGE].entries()) {
        const { replies, listed } = await grow(engine, address, index + 1, size);
        const sorted = replies.toSorted((a, b) => a - b).map(Math.round);
        means.push(mean(replies));
        report({
          work: `A live batch for a task of ${size.toLocaleString('en')} spans`,
          value: mean(replies),
          unit: 'ms',
          note: `mean of ${BATCHES}; median ${sorted[BATCHES >> 1]} ms, slowest ${sorted.at(-1)} ms; the list has the last ${Math.round(listed)} ms later`,
        });
      }
      report({
        work: '… the large over the small',
        value: means[1] / means[0],
        unit: '×',
        atMost: 3,
      });
    } finally {
      await engine.close();
    }
  },
};
