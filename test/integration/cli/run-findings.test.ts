// Every conversation here is invented.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { agent, call, chatLine, user } from '../../unit/shared/task/transcript/chats.ts';
import { newUser } from './run-cli.ts';

const ADDRESS = 'zelda.quixote@example.com';
/** A quotation ends inside the address, and what is left of it looks like none. */
const padded = (start, length) => `${start.padEnd(length - 16, ' very')} ${ADDRESS} today.`;
const asks = padded('Is your address the', 100);
const RUNS = {
  'unbacked-claim': [
    user('Mail it.'),
    call('send_invoice', {}, 'Error: no connection'),
    agent(padded("I've sent the", 140)),
  ],
  'unsourced-value': [user('Mail it.'), call('send_invoice', { to: [ADDRESS] }), agent('Bye.')],
  stalled: [call('get_user', {}), ...[1, 2, 3].flatMap(() => [user('Mail it.'), agent(asks)])],
};
const RULES = Object.keys(RUNS);

test.each(RULES)('%s is in audit --json, and fails only its own --fail-on', async (rule) => {
  const { run, write } = newUser();
  const log = write('log.jsonl', chatLine(RUNS[rule]));
  const { code, stdout } = await run(['audit', log, '--json', '--fail-on', rule]);
  expect(code).toBe(1);
  const [task] = JSON.parse(stdout).tasks;
  expect(task.verdict).toBe('not-assessable');
  expect(task.findings).toMatchObject([{ rule, message: expect.stringContaining('zelda') }]);
  const others = RULES.filter((other) => other !== rule).join();
  expect((await run(['audit', log, '--fail-on', others])).code).toBe(0);
});

test.each(RULES)('a redacted report leaks nothing through the quotation of %s', async (rule) => {
  const { run, write, folder } = newUser();
  const log = write('log.jsonl', chatLine(RUNS[rule]));
  async function report(...options) {
    const { code, stderr } = await run(['report', log, '--out', 'r.md', ...options]);
    expect(code, stderr).toBe(0);
    return readFileSync(join(folder, 'r.md'), 'utf8');
  }
  const told =
    /The user was told|may be made up|Nearly the same thing|but .* failed|no earlier prompt|nearly identical/;
  expect(await report()).toContain('zelda');
  for (const edition of ['expert', 'engineer'])
    for (const redact of ['patterns', 'payloads']) {
      const text = await report('--edition', edition, '--redact', redact);
      expect(text).toMatch(told);
      expect(text).not.toMatch(redact === 'payloads' ? /zelda|very very/ : /zelda/);
    }
});
