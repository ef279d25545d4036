import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { corpusPath, corpusTest } from '../../corpus.ts';
import { analyseContent } from '../../unit/importers/formats/check-format.ts';

const analyse = (file) => analyseContent(readFileSync(corpusPath('traces', file)));
const taskIn = async (file) => [...(await analyse(file)).tasks.values()][0];

corpusTest('the official protobuf and its JSON give the same events', async () => {
  const { events } = await taskIn('generated/otlp-genai.pb');
  expect(events).toHaveLength(4);
  expect(events).toEqual((await taskIn('generated/otlp-genai.protojson.json')).events);
});

corpusTest('an ADK trace shows its request, call, tool and answer in order', async () => {
  const { steps } = await taskIn('otlp/tempo-batches-kagent.json');
  const shown = steps.filter(({ event }) => !event.plumbing && event.output !== undefined);
  expect(shown.map(({ event }) => `${event.kind} ${event.name}`)).toEqual([
    'input Request',
    'reasoning gpt-4.1-mini',
    'tool helm_list_releases',
    'output gpt-4.1-mini',
  ]);
});

corpusTest('attribute maps and a log request are refused, saying what they are', async () => {
  for (const name of ['current', 'deprecated', 'execute_tool']) {
    await expect(analyse(`genai/attrs-${name}.json`)).rejects.toThrow('spans.attributes-only');
  }
  await expect(analyse('otlp/spec-events-logs.json')).rejects.toThrow('spans.other-signal');
});
