import { describe, expect, test } from 'vitest';
import { tableText } from '../../../electron/cli/terminal/table.ts';
import { chain, newUser, toLines } from './run-cli.ts';

const silent = (task_id) => ({ task_id, event_id: 'only', output: 'yes' });
/** One laundered task among four that can be assessed, and six that cannot. */
const MIXED = toLines([
  ...chain('jump', 2),
  ...['a', 'b', 'c'].flatMap((id) => chain(id, 2).map((step) => ({ ...step, confidence: 0.5 }))),
  ...['s1', 's2', 's3', 's4', 's5', 's6'].map(silent),
]);

describe('audit --max-rate', () => {
  const audit = (input, ...args) => newUser().run(['audit', '-', ...args], { input });

  test('counts assessable tasks only, and fails only above the maximum', async () => {
    const over = await audit(MIXED, '--fail-on', 'laundering', '--max-rate', '0.2');
    expect(over.code).toBe(1);
    // Wilson's interval for 1 of 4 is 4.6% to 69.9%.
    expect(over.stderr).toContain('25.0% (1 of 4; 4–70%), over the maximum of 20%');
    expect(over.stderr).toContain('6 tasks cannot be assessed');
    const level = await audit(MIXED, '--fail-on', 'laundering', '--max-rate', '25%');
    expect([level.code, level.stderr]).toEqual([0, expect.stringContaining('Passed')]);
  });

  test('counts every task for a rule that needs no confidence', async () => {
    const { stderr } = await audit(MIXED, '--fail-on', 'gate-skipped', '--max-rate', '0');
    expect(stderr).toContain('0 of 10');
  });

  test('does not call it a pass when nothing was assessable', async () => {
    const { code, stderr } = await audit(
      toLines([silent('s')]),
      '--fail-on',
      'laundering',
      '--max-rate',
      '0',
    );
    expect(code).toBe(0);
    expect(stderr).toContain('No task could be assessed');
    expect(stderr).not.toContain('Passed');
  });

  test.each([
    [['--fail-on', 'laundering', '--max-rate', '5'], 'such as 5%'],
    [['--fail-on', 'laundering', '--max-rate', ''], 'such as 5%'],
    [['--max-rate', '0.1'], 'needs --fail-on'],
  ])('refuses %j', async (args, sentence) => {
    expect(await audit(MIXED, ...args)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(sentence),
    });
  });
});

test('findings are exported as CSV in which no text runs, or as JSON', async () => {
  const user = newUser();
  const [guess, claim] = chain('=1+1', 2);
  const file = user.write(
    'log.jsonl',
    toLines([guess, { ...claim, name: '@claim\u001b', version: 'v2' }]),
  );
  const { stdout } = await user.run(['export', file, '--format', 'findings']);
  const [heading, row, end] = stdout.split('\r\n');
  expect(heading).toMatch(/^task_id,namespace,version,rule,.*,ruling,ruling_reason$/);
  expect(row).toMatch(/^'=1\+1,,v2,inflated,s1,'@claim\\u001b,,s0,s0,0.5,0.9,none,/);
  expect(end).toBe('');
  expect(await user.json(['export', file, '--format', 'findings'])).toMatchObject({
    findings: [{ task_id: '=1+1', rule: 'inflated', from: 0.5, to: 0.9, ruling: null }],
  });
  const labels = await user.run(['export', file, '--format', 'labels']);
  expect(JSON.parse(labels.stdout)).toMatchObject({
    type: 'uncertain',
    event_id: 's0',
    label: null,
  });
});

test('a table stays aligned with Chinese text, and shows an absent figure as a dash', () => {
  const text = tableText({
    columns: ['Step', 'Runs'],
    rows: [
      ['退款审核', 12],
      ['check', null],
    ],
  });
  expect(text.split('\n').slice(1)).toEqual(['退款审核    12', 'check        –', '']);
});

test.each([
  ['a'.repeat(48), 'a'.repeat(48)],
  ['a'.repeat(49), `${'a'.repeat(47)}…`],
  ['𠮷'.repeat(25), `${'𠮷'.repeat(23)}…`],
  ['👩‍🔧'.repeat(25), `${'👩‍🔧'.repeat(23)}…`],
  ['e\u0301'.repeat(49), `${'e\u0301'.repeat(47)}…`],
])('a cell is cut to 48 columns, between whole characters (%#)', (name, shown) => {
  const text = tableText({ columns: ['Step', 'Runs'], rows: [[name, 12]] });
  expect(text.split('\n')[1]).toBe(`${shown}    12`);
});
