import { writeHtml } from '../../../../shared/export/report/html.ts';
import { writeMarkdown } from '../../../../shared/export/report/markdown.ts';
import { scratch, taskRef } from '../scratch.ts';

export const INJURY_CLAIM = 'assets/samples/injury-claim.jsonl';

/** A workspace that holds the log, which is a path or a list of events. */
export async function reportsOn(log, id, name = 'log.jsonl') {
  const { open, log: write } = scratch();
  const engine = await open();
  await engine.add(Array.isArray(log) ? write(name, log) : log);
  const task = taskRef(id);
  const edit = (edit) => engine.call('conclusions.edit', { task, edit });

  /** Everything that a person can add to a task, each saying `text`. */
  async function conclude(text, eventId, gate) {
    await edit({ kind: 'note', note: { id: 'n', eventId, text: `Noted ${text}`, writtenAt: 0 } });
    await edit({ kind: 'root-cause', rootCause: { eventId, explanation: `Caused by ${text}` } });
    await edit({
      kind: 'ruling',
      finding: { eventId, rule: 'inflated', field: '' },
      ruling: { verdict: 'confirmed', reason: `Because ${text}` },
    });
    const trial = await engine.call('gates.try', { task, gate });
    await engine.call('gates.save', { task, attempt: { gate, trial, tally: null } });
  }

  async function files(request = {}) {
    const report = await engine.call('report.task', { task, ...request });
    const { svg } = await engine.call('report.graph', { task, ...request });
    return { html: writeHtml(report), md: writeMarkdown(report), svg };
  }
  return { engine, edit, conclude, files };
}

/** Invented: a laundered task with `text` in every place where a log can hold text. */
export function taskSaying(text) {
  const everywhere = (event_id, more) => ({
    task_id: text,
    event_id: `${event_id} ${text}`,
    name: `${event_id} ${text}`,
    agent: text,
    input: text,
    output: text,
    version: text,
    ...more,
  });
  return [
    everywhere('ask', {
      parent_id: null,
      kind: 'input',
      evidence: [text],
      fields: { [text]: text, holder: text },
    }),
    everywhere('guess', {
      parent_id: `ask ${text}`,
      confidence: 0.5,
      caveats: [text],
      counter_evidence: [text],
      alternatives: [{ label: `not ${text}`, confidence: 0.4 }],
      fields: { [text]: `not ${text}`, holder: text },
    }),
    everywhere('retell', { parent_id: `guess ${text}`, kind: 'decision', confidence: 0.95 }),
    everywhere('review', {
      parent_id: [`retell ${text}`, `lost ${text}`],
      kind: 'review',
      human_decision: text,
      reviewer: text,
    }),
  ];
}

export const MARKUP =
  '<img src=x onerror=a()></svg></pre><script>a()</script>"\'&amp; ![i](x) [l](y) `c` *e* www.a.test b@a.test |\n# h\n```';

export async function reportsOnMarkup() {
  const reports = await reportsOn(taskSaying(MARKUP), MARKUP);
  await reports.conclude(MARKUP, `retell ${MARKUP}`, { type: 'field', field: MARKUP });
  return reports;
}
