import { expect, test } from 'vitest';
import { call, chatLine, user as says } from '../../unit/shared/task/transcript/chats.ts';
import { newUser } from './run-cli.ts';

const LOG = chatLine([says('Cancel my lamp.'), call('cancel_order', {})]);

test('a check in --settings fails an audit, and a bad one is refused by its path', async () => {
  const user = newUser();
  const audit = ['audit', user.write('chat.jsonl', LOG), '--fail-on', 'check-failed'];
  const given = (check) => [
    '--settings',
    user.write('s.json', JSON.stringify({ checks: [check] })),
  ];
  expect((await user.run(audit)).code).toBe(0);

  const broken = await user.run([...audit, ...given({ type: 'needs-yes', tool: 'cancel_*' })]);
  expect(broken.code).toBe(1);
  expect(broken.stdout.replace(/\s+/g, ' ')).toContain('the user had said “Cancel my lamp.”');

  const refused = await user.run([...audit, ...given({ type: 'needs-call', tool: 'cancel_*' })]);
  expect(refused.code).toBe(2);
  expect(refused.stderr).toMatch(/s\.json.*checks\.0\.first.*the name of a tool/s);
});
