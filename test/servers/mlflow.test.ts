import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, test } from 'vitest';
import { casePath, newUser, ROOT } from '../integration/cli/run-cli.ts';
import { scratch, userError } from '../integration/engine/scratch.ts';
import { findingsOf, nativeFindings, puller } from '../integration/pull/stand-in.ts';
import { hasPrograms } from './needs.ts';
import { startMlflow } from './trace-servers.ts';

const EXAMPLE = join(ROOT, 'docs/examples/instrumented_agent.py');

/** The Python that MLflow is installed in. Gives the last line printed. */
async function python(args, env = {}) {
  const folder = process.env.PATH.split(delimiter).find((one) => existsSync(join(one, 'mlflow')));
  const options = {
    cwd: tmpdir(),
    env: { ...process.env, MLFLOW_DISABLE_TELEMETRY: 'true', ...env },
  };
  const { stdout } = await promisify(execFile)(join(folder, 'python'), args, options);
  return stdout.trim().split('\n').at(-1);
}

describe.skipIf(!hasPrograms('mlflow', 'jq'))('a real MLflow', () => {
  let server;
  beforeAll(async () => {
    const folder = mkdtempSync(join(tmpdir(), 'inquest-mlflow-'));
    server = await startMlflow(folder);
    return () => server.stop().then(() => rmSync(folder, { recursive: true }));
  });

  async function experiment(name) {
    const reply = await fetch(`${server.address}/api/2.0/mlflow/experiments/create`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ name }),
    });
    const { experiment_id: id } = await reply.json();
    const headers = { OTEL_EXPORTER_OTLP_HEADERS: `x-mlflow-experiment-id=${id}` };
    return { id, runExample: async () => `tr-${await python([EXAMPLE, server.url], headers)}` };
  }

  test('the Python example gives the native findings, through MLflow and straight', async () => {
    const { id, runExample } = await experiment('example');
    const traceId = await runExample();
    const { engine, pull } = await puller({});
    const page = `${server.address}/#/experiments/${id}/traces?selectedEvaluationId=`;
    expect(await pull({ address: page + traceId })).toMatchObject({
      taskId: traceId,
      name: 'MLflow · example',
    });
    const native = await nativeFindings();
    expect(native).toContainEqual(
      expect.objectContaining({ rule: 'inflated', step: 'Summarise case', from: 0.55, to: 0.93 }),
    );
    expect(await findingsOf(engine, traceId)).toEqual(native);
    await expect(pull({ address: `${page}tr-absent` })).rejects.toMatchObject(
      userError('pull.no-trace'),
    );

    const next = await runExample();
    const project = { address: server.address, project: 'example' };
    await pull(project);
    expect((await engine.ids()).sort()).toEqual([traceId, next].sort());
    expect((await pull(project)).imported).toBeNull();

    const receiver = await scratch().open();
    const { name: address } = await receiver.call('live.receive', { port: 0 });
    expect(await findingsOf(receiver, await python([EXAMPLE, address]))).toEqual(native);
  });

  test('its SDK’s traces come with their feedback, wherever their spans are kept', async () => {
    const script = [join(import.meta.dirname, 'mlflow_traces.py'), casePath('injury-claim.jsonl')];
    const { claim, uploaded } = JSON.parse(
      await python(script, { MLFLOW_TRACKING_URI: server.address }),
    );
    const { engine, pull, scoresOf } = await puller({ address: server.address, project: 'sdk' });
    const { imported } = await pull();
    expect((await engine.ids()).sort()).toEqual([claim, uploaded].sort());
    for (const id of [claim, uploaded])
      expect(await findingsOf(engine, id)).toEqual(await nativeFindings());
    expect(await scoresOf(claim)).toEqual([expect.stringMatching(/ fair=false$/)]);
    expect(imported.report.files[0].warnings).toContainEqual({ key: 'pull.no-spans' });
  });

  test('a period of more traces than a page gives each once', async () => {
    const { id } = await experiment('many');
    const start = BigInt(Date.now() - 60_000) * 1_000_000n;
    const script = `
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
provider = TracerProvider()
exporter = OTLPSpanExporter("${server.url}", headers={"x-mlflow-experiment-id": "${id}"}, timeout=150)
provider.add_span_processor(BatchSpanProcessor(exporter, max_export_batch_size=100))
for at in range(520): provider.get_tracer("t").start_span("step", start_time=${start}).end()
provider.force_flush(150_000)`;
    await python(['-c', script]);
    const { imported } = await (await puller({ address: server.address })).pull({ project: id });
    expect(imported.report).toMatchObject({ tasks: 520, events: 520 });
  });

  test('the CI recipe fails on a day with no traces, and on laundering', async () => {
    const workflow = readFileSync(join(ROOT, 'docs/examples/nightly-audit.yml'), 'utf8');
    const [, script] = /run: \|\n((?: {10}.*\n)+)/.exec(workflow);
    const { runExample } = await experiment('nightly');
    async function runRecipe() {
      const { folder, startProgram } = newUser();
      const inquest = `inquest() { "${process.execPath}" "${join(ROOT, 'dist/cli.js')}" "$@"; }`;
      const env = {
        MLFLOW_TRACKING_URI: server.address,
        MLFLOW_TRACKING_TOKEN: '',
        EXPERIMENT: 'nightly',
      };
      const { code, stdout } = await startProgram('bash', ['-ec', `${inquest}\n${script}`], env)
        .ended;
      return { code, stdout, hasReport: existsSync(join(folder, 'audit.html')) };
    }
    expect(await runRecipe()).toEqual({ code: 1, stdout: 'false\n', hasReport: false });
    await runExample();
    expect(await runRecipe()).toEqual({
      code: 1,
      stdout: expect.stringContaining('[inflated]'),
      hasReport: true,
    });
  });
});
