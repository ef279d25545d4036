import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { scratch, taskRef } from '../scratch.ts';

const ROOT = join(import.meta.dirname, '../../../..');

test('the documented agent gets the laundering finding of the native file', async () => {
  const engine = await scratch().open();
  await engine.add(join(ROOT, 'assets/samples/injury-claim.jsonl'));
  const { name: address } = await engine.call('live.receive', { port: 0 });
  const example = join(ROOT, 'docs/examples/instrumented-agent.js');
  const { stdout } = await promisify(execFile)(process.execPath, [example, address]);

  async function laundering(id) {
    const { steps, findings } = await engine.call('tasks.open', { task: taskRef(id) });
    return findings
      .filter(({ rule }) => rule === 'inflated')
      .map(({ step, source, from, to, reason }) => [
        steps[step].name,
        steps[source].name,
        from,
        to,
        reason,
      ]);
  }
  const expected = [['Summarise case', 'Identify claim type', 0.55, 0.93, 'recycled']];
  expect(await laundering('injury-claim')).toEqual(expected);
  expect(await laundering(stdout.trim())).toEqual(expected);
});
