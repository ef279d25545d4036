// Writes released/format-N.inquest, an invented workspace, and what it holds beside it.
// Run it once, when a format is released: node test/integration/engine/durability/make-released.ts
import { constants, copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { openEngine } from '../../../../electron/engine/index.ts';
import { MIGRATIONS } from '../../../../electron/engine/store/sqlite/database/migrations.ts';
import { send, span } from '../live/spans.ts';
import { contentsOf, mappedTable } from './contents.ts';

const folder = mkdtempSync(join(tmpdir(), 'inquest-released-'));
const path = join(folder, 'made.inquest');
const engine = await openEngine({ path });
const handles = (...paths) => engine.grant(paths).map(({ handle }) => handle);
const inTests = (name) => join(import.meta.dirname, '../../..', name);
const add = (files, input = {}) => engine.call('imports.add', { files, ...input });
function written(name, text) {
  writeFileSync(join(folder, name), text);
  return handles(join(folder, name));
}

await engine.call('settings.set', {
  settings: {
    rise: 0.15,
    watch: ['amount'],
    steps: { judge: { risk_tier: 'red' } },
    glossary: {
      steps: { scout: 'First reader' },
      fields: { amount: '金额' },
      values: { A: 'Urgent' },
    },
  },
});
await add(handles(inTests('cases/injury-claim.jsonl')));
const traces = ['chat.json', 'jaeger.json', 'langsmith.jsonl', 'mlflow-3.json', 'otlp.jsonl'];
await add(handles(...traces.map((name) => inTests(`fixtures/${name}`))), { namespace: 'traces' });

const line = (id, step) => `{"task_id": "${id}", "event_id": "${step}", "confidence": 55}\n`;
const percent = { options: { scale: 'percent' } };
await add(written('torn.jsonl', `${line('torn', 'a')}{"task_id": "torn", oops}\n`), percent);
await add(written('overlap.jsonl', line('torn', 'a') + line('torn', 'b')), percent);

const table = written('table.csv', mappedTable('mapped'));
const map = {
  task_id: 'Run',
  event_id: 'Node',
  parent_id: 'After',
  agent: 'Who',
  confidence: 'Certainty',
};
await engine.call('mapping.save', { files: table, options: { map } });
await add(table);

const stream = await engine.call('live.receive', { port: 0 });
await send(stream.name, [span(1, { confidence: 0.5 })]);
await send(stream.name, [span(2, { confidence: 0.9 })]);
await engine.call('live.stop', { id: stream.id });

const task = { namespace: '', id: 'injury-claim' };
const edit = (edit, on = task) => engine.call('conclusions.edit', { task: on, edit });
const note = (id, eventId, text) => ({
  kind: 'note',
  note: { id, eventId, text, writtenAt: 1_740_000_000_000 },
});
const ruling = (eventId, rule, verdict, reason) => ({
  kind: 'ruling',
  finding: { eventId, rule, field: '' },
  ruling: { verdict, reason },
});
await edit(note('whole', null, 'An invented note on the task.\nIt has two lines.'));
await edit(note('step', 'classify', '虚构的备注：伤残 🩹'));
await edit(ruling('summarise', 'inflated', 'confirmed', 'No new evidence.'));
await edit(ruling('claim', 'inflated', 'dismissed', 'Checked.'), { namespace: '', id: 'mapped' });
await edit({
  kind: 'root-cause',
  rootCause: { eventId: 'summarise', explanation: 'It hid the doubt.' },
});
await edit({ kind: 'outcome', correct: false });
await engine.call('proposals.add', {
  task,
  kind: 'root-cause',
  step: 4,
  text: 'An invented proposal.',
  client: 'Invented agent',
  citations: [{ step: 4, quote: 'is unreadable' }],
});
const gate = { type: 'stated', under: 0.6 };
const trial = await engine.call('gates.try', { task, gate });
const tally = await engine.call('gates.tally', { gate });
await engine.call('gates.save', { task, attempt: { gate, trial, tally } });

const { report } = await add(written('removed.jsonl', line('removed', 'a')), percent);
await edit(note('left', 'a', 'It outlives its import.'), { namespace: '', id: 'removed' });
await engine.call('imports.remove', { importId: report.id });

await engine.settled();
const contents = await contentsOf(engine);
await engine.close();
// Freed space may still name the host that ran an import.
new Database(path).exec('VACUUM').close();

const released = join(import.meta.dirname, 'released', `format-${MIGRATIONS.length}`);
copyFileSync(path, `${released}.inquest`, constants.COPYFILE_EXCL);
writeFileSync(`${released}.json`, `${JSON.stringify(contents, null, 2)}\n`);
rmSync(folder, { recursive: true });
