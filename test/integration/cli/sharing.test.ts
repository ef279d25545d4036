import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { plantedFleet } from '../engine/fleet/planted.ts';
import { newUser, toLines } from './run-cli.ts';

const INVENTED = [
  { task_id: 'for ann@example.org', event_id: 'a', confidence: 0.4, fields: { who: 'Ann Li' } },
  {
    task_id: 'for ann@example.org',
    event_id: 'b',
    parent_id: 'a',
    kind: 'decision',
    confidence: 0.9,
    output: 'Pay Ann Li, 电话13812345678',
  },
];

test('what is redacted is in no report and no task file, and the task file audits alike', async () => {
  const user = newUser();
  const log = user.write('log.jsonl', toLines(INVENTED));
  const redacting = ['--redact', 'email,phone', '--redact-field', 'who'];
  const { stdout: file } = await user.run(['export', log, '--format', 'task', ...redacting]);
  const written = [file];
  for (const out of ['r.html', 'r.md', 'r.svg']) {
    await user.run(['report', log, '--edition', 'engineer', '--out', out, ...redacting]);
    written.push(readFileSync(join(user.folder, out), 'utf8'));
  }
  for (const text of written) {
    expect(text).toContain('email 1');
    expect(text).not.toMatch(/ann@|Ann Li|13812/);
  }
  const { tasks } = await user.json(['audit', user.write('task.jsonl', file)]);
  expect(tasks).toMatchObject([{ task_id: 'for [email 1]', events: 2, verdict: 'laundered' }]);
});

test('an option that would be ignored is refused, and nothing is written', async () => {
  const user = newUser();
  const log = user.write('log.jsonl', toLines(INVENTED));
  for (const [command, ...args] of [
    ['export', '--format', 'events', '--redact', 'email'],
    ['export', '--format', 'task', '--redact', 'emial'],
    ['report', '--out', 'r.md', '--hotspots', '--redact', 'email'],
    ['report', '--out', 'r.md', '--since', '2025-01-01'],
  ])
    expect(await user.run([command, log, ...args])).toMatchObject({ code: 2, stdout: '' });
  expect(existsSync(join(user.folder, 'r.md'))).toBe(false);
});

test('the audit report ranks the planted hotspot, and gives its filter and its source', async () => {
  const user = newUser();
  const lines = toLines(plantedFleet());
  const { version } = plantedFleet().find((event) => event.version);
  const log = user.write('fleet.jsonl', lines);
  const filter = ['--agent-version', version];
  const [worst] = (await user.json(['hotspots', log, ...filter])).hotspots;
  await user.run(['report', log, '--hotspots', '--out', 'audit.md', ...filter]);
  const report = readFileSync(join(user.folder, 'audit.md'), 'utf8');
  expect(report.split('\n').find((line) => line.startsWith('| Summarise'))).toContain(
    `${worst.findings} of`,
  );
  expect(report).toContain(
    '“Summarise” ranks worst overall, but is clearly lower since 3 Jan, 00:00. Now look first at “Route”',
  );
  expect(report).toContain('Only the version');
  expect(report).toContain(createHash('sha256').update(lines).digest('hex'));
});
