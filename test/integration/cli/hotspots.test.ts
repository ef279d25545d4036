import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { plantedFleet } from '../engine/fleet/planted.ts';
import { toolFleet } from '../engine/fleet/tool-runs.ts';
import { newUser, toLines } from './run-cli.ts';

const planted = { input: toLines(plantedFleet()) };

test('hotspots are listed worst first, by the grouping asked for', async () => {
  const { hotspots } = await newUser().json(['hotspots', '-', '--by', 'pair'], planted);
  expect(hotspots[0]).toMatchObject({
    name: 'Summarise',
    source: 'Classify',
    findings: 32,
    steps: 200,
  });
});

test.each([
  [[], 'clearly lower in version v2 than in v1.'],
  [['--compare', 'v2,v1'], 'clearly higher in version v1 than in v2.'],
  [['--compare-at', '2026-01-03'], 'clearly lower since 3 Jan, 00:00.'],
])('the headline says whether it changed, with %j', async (options, said) => {
  const { stdout } = await newUser().run(['hotspots', '-', ...options], planted);
  expect(stdout.replace(/\s+/g, ' ')).toContain(said);
});

test.each([
  ['v1,v9', 'v9'],
  ['v1', 'two different versions'],
])('--compare %s is refused', async (versions, cause) => {
  const result = await newUser().run(['hotspots', '-', '--compare', versions], planted);
  expect(result).toMatchObject({ code: 2, stdout: '' });
  expect(result.stderr).toContain(cause);
});

const toolRuns = { input: toLines(toolFleet()) };

test('with no confidence, tools and errors lead the text and fill the JSON', async () => {
  const user = newUser();
  const text = (await user.run(['hotspots', '-'], toolRuns)).stdout.replace(/\s+/g, ' ');
  expect(text).toMatch(/^23 of the 24 runs that call “pay_invoice” failed/);
  expect(text).toContain('does not make the tool the cause');
  expect(text).toContain('Clearly lower card … declined for … (pay_invoice)');
  expect(text.match(/confidence/g)).toHaveLength(1);
  expect(await user.json(['hotspots', '-', '--agent-version', 'v2'], toolRuns)).toMatchObject({
    hotspots: [],
    tools: [{ name: 'pay_invoice', calls: 12, errors: 0, tasks: 12, failed_tasks: 11 }, {}],
    errors: [],
  });
});

test('--table chooses the CSV, and --csv alone still gives laundering', async () => {
  const user = newUser();
  const printed = (...options) => user.run(['hotspots', '-', ...options], toolRuns);
  expect((await printed('--csv')).stdout).toMatch(/^name,agent,source,findings,.*\s*$/);
  expect((await printed('--table', 'tools')).stdout).toMatch(
    /^name,calls,errors,tasks,failed_tasks,.*\s+pay_invoice,36,24,24,23,/,
  );
  expect(await printed('--table', 'tools', '--json')).toMatchObject({ code: 2, stdout: '' });
});

test.each([
  ['audit.md', 'en', ['23 of the 24 runs', '## Errors: did it change?', 'it is the cause']],
  ['audit.html', 'zh', ['24 次运行中有 23 次失败', '错误：有变化吗？', '未记录置信度']],
])('the audit report %s, in %s, ranks them and quotes no value', async (out, language, said) => {
  const user = newUser();
  await user.run(['report', '-', '--hotspots', '--out', out, '--lang', language], toolRuns);
  const report = readFileSync(join(user.folder, out), 'utf8');
  for (const text of [...said, 'card … declined for …']) expect(report).toContain(text);
  expect(report).not.toMatch(/c\\?_\d+77/);
});
