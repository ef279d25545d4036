import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeHtml } from '../../../../shared/export/report/html.ts';
import { writeMarkdown } from '../../../../shared/export/report/markdown.ts';
import { corpusPath, corpusTest } from '../../../corpus.ts';
import { taskRef } from '../scratch.ts';
import { call, reply, SHOP, user } from '../../../unit/shared/task/explain/explanations.ts';
import { MARKUP, reportsOn } from './reports.ts';

const EDITIONS = ['expert', 'engineer'];

function reportsOnRun(steps) {
  const events = steps.map((step, index) => ({
    task_id: 'run-1',
    event_id: `e${index}`,
    parent_id: index > 0 ? `e${index - 1}` : null,
    ...step,
  }));
  return reportsOn(events, 'run-1');
}

test('a run’s report goes by its request, and says once that no confidence is stated', async () => {
  const { files, engine } = await reportsOnRun(SHOP);
  for (const edition of EDITIONS) {
    const { md } = await files({ edition });
    expect(md).toMatch(/^# Hello. Please cancel my orders.*\n\n.* · run-1 · /);
    expect(md).toMatch(/What was asked.*What was done.*What failed.*What the user was told/s);
    expect(md).toContain('- Step 6: **Cancelled order QX41B7**');
    expect(md).toMatch(/\| 6 \| Cancel.order · QX41B7|\| 6 \| cancel\\_order · QX41B7/);
    expect(md).not.toMatch(/Cancelled order QX52C8|\+1 evidence|Stated|Cannot tell|unsure/);
    expect(md.match(/how sure|confidence/gi)).toHaveLength(1);
  }
  expect((await engine.call('report.task', { task: taskRef('run-1') })).name).toBe('run-1');
});

test('a marked root cause leads the explanation and the report', async () => {
  const { files, edit, engine } = await reportsOnRun(SHOP);
  await edit({ kind: 'root-cause', rootCause: { eventId: 'e5', explanation: 'Not confirmed' } });
  expect((await files()).md).toMatch(
    /## Summary\n\n### Root cause[^\n]*\n\n- Step 6: \*\*Cancelled order QX41B7\*\*\n\nNot confirmed.*grounds for step 6/s,
  );
  expect((await engine.call('explain.get', { task: taskRef('run-1') })).rootCause).toMatchObject({
    step: { stepId: 'e5', number: 6 },
    explanation: 'Not confirmed',
  });
});

test('no action is left out, however many there are', async () => {
  const ids = Array.from({ length: 300 }, (_, n) => `QX${1000 + n}`);
  const cancels = ids.map((id) => call('cancel_order', { order_id: id }));
  const { html, md } = await (await reportsOnRun([user('Cancel all'), ...cancels])).files();
  for (const file of [html, md])
    expect(ids.filter((id) => !file.includes(`Cancelled order ${id}`))).toEqual([]);
}, 60_000);

test.each([
  [{ patterns: ['email'], fields: ['order_id', 'user_id', 'amount'] }],
  [{ payloads: true }],
])('with %j redacted, the actions stay and their values go', async (redaction) => {
  const hinted = call('tidy', { order_id: 'QX41B7' }, { readOnlyHint: false });
  const { files, edit } = await reportsOnRun([...SHOP, hinted]);
  await edit({ kind: 'root-cause', rootCause: { eventId: 'e5', explanation: '' } });
  for (const edition of EDITIONS) {
    const { html, md, svg } = await files({ edition, redaction });
    for (const file of [html, md, svg]) expect(file).not.toMatch(/QX\d|zq@|ann.{1,2}lee/i);
    expect(md).not.toMatch(/\b310\b|worked at step|^# \\\[payload/);
    expect(md).toMatch(/Cancelled (the )?order.*Sent an e-mail.*Carried out “Tidy”/s);
  }
});

test('markup in a run stays text', async () => {
  const { html, md } = await (
    await reportsOnRun([
      user(MARKUP),
      call('cancel_order', { order_id: MARKUP, [MARKUP]: MARKUP }, { output: MARKUP }),
      call(`send ${MARKUP}`, MARKUP, { status: 'error', output: MARKUP }),
      reply(MARKUP),
    ])
  ).files();
  expect(html).not.toMatch(/<img|<script>a/);
  expect(md.replace(/```mermaid.*?```/s, '')).not.toMatch(/<img|<script|[^\\]\]\(|^# h/m);
});

const WRITTEN = {
  book_reservation: ['Created reservation', '创建了预订'],
  cancel_reservation: ['Cancelled reservation', '取消了预订'],
  send_certificate: ['Sent a certificate', '发送了凭证'],
  update_reservation_baggages: ['Updated the baggage of reservation', '更新了预订'],
  update_reservation_flights: ['Updated the flights of reservation', '更新了预订'],
  update_reservation_passengers: ['Updated the passengers of reservation', '更新了预订'],
};

/** Read from the benchmark's own file, so that the importer does not vouch for itself. */
function writesIn({ traj }) {
  return traj.flatMap(({ role, name, content }) =>
    role === 'tool' && name in WRITTEN && !content.startsWith('Error')
      ? { name, id: /"reservation_id": "(\w+)"/.exec(content)?.[1] }
      : [],
  );
}

corpusTest(
  'no report on a real run leaves out an action, or adds one',
  async () => {
    const path = corpusPath('tau-bench/gpt-4o-airline.json');
    const { engine } = await reportsOn(path, '');
    const runs = JSON.parse(readFileSync(path, 'utf8')).filter((run) => writesIn(run).length > 0);
    expect(runs.length).toBeGreaterThan(100);
    for (const run of runs) {
      const task = taskRef(`task-${run.task_id}-trial-${run.trial}@gpt-4o-airline`);
      for (const [column, language] of ['en', 'zh'].entries()) {
        const wanted = writesIn(run).map(({ name, id }) =>
          [WRITTEN[name][column], id].filter(Boolean).join(' '),
        );
        for (const edition of EDITIONS) {
          const report = await engine.call('report.task', { task, language, edition });
          const summary = { ...report, sections: report.sections.slice(0, 1) };
          for (const file of [writeHtml(summary), writeMarkdown(summary)]) {
            const told = [...file.matchAll(/(?:<strong>|: \*\*)(.*?)(?:<\/strong>|\*\*)/g)]
              .map(([, sentence]) => sentence.replace(/ 的.*/, ''))
              .filter((sentence) => !/^Handed|^已转交/.test(sentence));
            expect(told, task.id).toEqual(wanted);
          }
        }
      }
    }
  },
  600_000,
);
