import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { plantedFleet } from '../engine/fleet/planted.ts';
import { casePath, newUser, ROOT, toLines } from './run-cli.ts';

const AWKWARD = `it's "v2" $HOME; *`;

const unescaped = (html) => html.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

/** A user with `inquest` on the path, who writes a report and then runs the command in it. */
function reproducer() {
  const user = newUser();
  const cli = join(ROOT, 'dist', 'cli.js');
  user.write('bin/inquest', `#!/bin/sh\nexec "${process.execPath}" "${cli}" "$@"\n`, 0o755);
  const PATH = [join(user.folder, 'bin'), process.env.PATH].join(delimiter);
  // The footer gives the time of writing.
  const read = (name) =>
    readFileSync(join(user.folder, name), 'utf8').replace(/<footer.*<\/footer>/s, '');

  async function inquest(...args) {
    const { code, stderr } = await user.run(args);
    expect(code, stderr).toBe(0);
  }

  async function reproduce(...args) {
    await inquest('report', ...args, '--out', 'first.html');
    const report = read('first.html');
    const command = unescaped(/<pre>(inquest .*?)<\/pre>/s.exec(report)[1]);
    const { code, stderr } = await user.startProgram('sh', ['-ec', command], { PATH }).ended;
    expect(code, stderr).toBe(0);
    expect(read('reproduced.html')).toBe(report);
    return { report: unescaped(report), command };
  }
  return { ...user, inquest, reproduce };
}

const fleet = () =>
  plantedFleet().map((event, index, all) => ({
    ...event,
    version:
      all.findIndex(({ task_id }) => task_id === event.task_id) < all.length / 2 ? 'v1' : AWKWARD,
  }));

describe.skipIf(process.platform === 'win32')('the command in a report gives that report', () => {
  test('an audit with filters, choices and settings', async () => {
    const { write, reproduce } = reproducer();
    const { report } = await reproduce(
      `./${write(`-my log's.jsonl`, toLines(fleet()))}`,
      ...['--hotspots', '--by', 'agent', '--compare', `${AWKWARD},v1`, '--lang', 'zh'],
      ...['--since', '2000-01-01', '--until', '2100-01-01T09:30:00Z'],
      ...['--settings', write('strict.json', '{"rise": 0.25}')],
    );
    expect(report).toContain('"rise": 0.25');
  });

  test('an audit of one import, among others that were read in other ways', async () => {
    const { write, inquest, reproduce } = reproducer();
    const sure = fleet().map(({ confidence, ...event }) => ({ ...event, sure: confidence }));
    const later = { task_id: sure[0].task_id, event_id: 'later', parent_id: sure[0].event_id };
    await inquest('import', write('apart.jsonl', toLines(fleet())), '--namespace', 'apart');
    await inquest('import', write('later.jsonl', toLines([{ ...later, confidence: 0.99 }])));
    await inquest('import', write('sure.jsonl', toLines(sure)), '--map', 'confidence=sure');
    const { report, command } = await reproduce('--hotspots', '--import', 'sure.jsonl');
    expect(report).toMatch(/Only the import.{0,40}sure\.jsonl/s);
    expect(command).toMatch(/later\.jsonl.*\n.*sure\.jsonl.*\n.*--hotspots/);
  });

  test('an audit of files that share a name, which only the workspace tells apart', async () => {
    const { write, inquest, reproduce } = reproducer();
    for (const [place, events] of Object.entries(
      Object.groupBy(fleet(), ({ version }) => version.length),
    ))
      write(`runs/${place}/log.jsonl`, toLines(events));
    await inquest('import', 'runs');
    const { command } = await reproduce('--hotspots', '--agent-version', AWKWARD);
    expect(command).not.toContain('log.jsonl');
  });

  test('a redacted task, explained at a chosen step', async () => {
    const { write, reproduce } = reproducer();
    const claim = readFileSync(casePath('injury-claim.jsonl'), 'utf8');
    await reproduce(
      write('two tasks.jsonl', claim.replaceAll('"injury-claim"', JSON.stringify(AWKWARD)) + claim),
      ...['--task', AWKWARD, '--edition', 'engineer', '--step', 'triage', '--namespace', 'a b'],
      ...[
        '--redact',
        'email',
        '--redact-field',
        'amount',
        '--settings',
        write('s.json', '{"low": 0.3}'),
      ],
    );
  });

  test('a task that is compared with a run in another file', async () => {
    const { write, reproduce } = reproducer();
    const run = (task_id, amount, correct) =>
      write(
        `${task_id}.jsonl`,
        toLines([
          { task_id, item_id: 'x', kind: 'action', name: 'refund', input: { amount } },
          { task_id, kind: 'outcome', correct },
        ]),
      );
    const files = [run('bad', 70, false), run('good', 4321, true)];
    const { report } = await reproduce(...files, '--task', 'bad', '--edition', 'engineer');
    expect(report).toMatch(/4,?321/);
  });
});
