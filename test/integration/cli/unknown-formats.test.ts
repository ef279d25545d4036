import { expect, test } from 'vitest';
import { casePath, newUser } from './run-cli.ts';

const asLines = (records) => records.map((record) => JSON.stringify(record)).join('\n');

test('a file of an unknown format fails, with the way to read it', async () => {
  const { run, write } = newUser();
  const file = write('odd.jsonl', asLines([1, 2].map((id) => ({ id, body: { says: 'Hello' } }))));
  for (const command of ['import', 'audit']) {
    const { code, stderr } = await run([command, file]);
    expect(code).toBe(2);
    expect(stderr).toMatch(/odd\.jsonl: Inquest does not know this file’s format.*“body”.*--map/s);
  }
  const mapped = await run(['import', file, '--map', 'output=body.says', '--tasks', 'one']);
  expect([mapped.code, mapped.stderr]).toEqual([0, '']);
});

test('an import says how complete its calls are, and what it left out', async () => {
  const [file, folder] = ['codex-rollout.jsonl', 'windows-folder'].map((name) =>
    casePath(`misread/${name}`),
  );
  const { stdout } = await newUser().run(['import', file, folder]);
  expect(stdout).toContain('Of 1 tool call, 100% have arguments and 100% a result.');
  expect(stdout).toContain('Ignored 1 file that is not a log: windows-folder/desktop.ini.');

  expect(await newUser().json(['import', casePath('misread/langfuse-blob'), file])).toMatchObject({
    calls_with_result: expect.toSatisfy((count) => count > 0),
    passed_over: { count: 1, names: ['langfuse-blob/DEPRECATION_NOTICE.txt'] },
    files: [
      { records: 0, skipped: expect.toSatisfy((types) => Object.keys(types).length === 1) },
      {},
      {},
    ],
  });
});

test('a trace with no content is warned of, and its internal spans take one line', async () => {
  const { run, write } = newUser();
  const span = (n, attributes) => ({
    trace_id: 'a1',
    span_id: `b${n}`,
    parent_span_id: null,
    name: `span ${n}`,
    start_time: 1767261600e9 + n * 2e9,
    end_time: 1767261601e9 + n * 2e9,
    attributes,
    status: { code: 'OK' },
  });
  const internal = [1, 2, 3, 4].map((n) => span(n, { 'http.method': 'GET' }));
  const call = span(5, { 'gen_ai.operation.name': 'execute_tool', 'gen_ai.tool.name': 'track' });
  const file = write('spans.jsonl', asLines([...internal, call]));
  const { stdout, stderr } = await run(['show', file]);
  expect(stderr).toContain('No step has an input or an output.');
  expect(stdout).toMatch(/steps 1–4 are internal.*5 +Tool +track/s);
  expect((await run(['show', file, '--whole'])).stdout).toContain('span 3');
});
