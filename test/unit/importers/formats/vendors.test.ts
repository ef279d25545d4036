import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { corpusPath, corpusTest } from '../../../corpus.ts';
import { analyseContent, checkFormat } from './check-format.ts';

const parcelQuery = (agent) => [
  '1 input Request [derived]: Is the invented parcel 7 lost?',
  `2 tool track${agent} ← 1: Last scan: depot, Monday`,
  `3 reasoning assess${agent} [0.4] ← 2: It may be lost.`,
  `4 output reply${agent} [0.95] ← 3: Your parcel is lost.`,
  `5 reasoning support${agent} ← 4: Your parcel is lost.`,
];

test.each([
  ['langfuse', 'langfuse.json', ' @support'],
  ['langsmith', 'langsmith.jsonl', ''],
  ['mlflow', 'mlflow-2.json', ' @support'],
  ['mlflow', 'mlflow-3.json', ' @support'],
])('%s: %s gives the chain of the parcel query', async (format, file, agent) => {
  const { outline, findings } = await checkFormat(format, file);
  expect(outline).toEqual(parcelQuery(agent));
  expect(findings).toEqual(['inflated: assess → reply']);
});

test('OpenAI Agents: doubt is followed across a hand-off', async () => {
  const { outline, findings, events, tasks } = await checkFormat(
    'openai-agents',
    'openai-agents.jsonl',
  );
  expect(outline).toEqual([
    '1 check on_topic @Triage: {"triggered":false}',
    '2 reasoning response @Triage ← 1',
    '3 tool track @Triage ← 2: Last scan: depot, Monday',
    '4 reasoning assess @Triage [0.4] ← 3: It may be lost. Confidence: 40%',
    '5 reasoning handoff @Triage ← 4',
    '6 reasoning Triage @Triage ← 5',
    '7 output reply @Writer [0.95] ← 5,6: Your parcel is lost. Confidence: 95%',
    '8 reasoning Writer @Writer ← 7',
  ]);
  expect(findings).toEqual(['inflated: assess → reply']);
  expect(events.find(({ name }) => name === 'handoff').toAgent).toBe('Writer');
  expect(tasks.get('trace_invented').warnings.map(({ key }) => key)).toEqual([
    'vendors.responses-unrecorded',
  ]);
});

async function corpusEvents(file) {
  const { tasks } = await analyseContent(readFileSync(corpusPath('traces', file)));
  return [...tasks.values()].flatMap(({ events }) => events);
}

corpusTest('parallel calls of one tool each follow the turn that asked for them', async () => {
  const events = await corpusEvents('langfuse/claude-agent-2025-12-22.json');
  const asked = events
    .filter(({ kind }) => kind === 'tool')
    .map(({ input, parentIds }) => [
      input.city,
      events.find(({ id }) => id === parentIds[0]).output,
    ]);
  expect(asked).toHaveLength(2);
  for (const [city, call] of asked) expect(call).toContain(city);
});

corpusTest('a hand-off leads on where the receiving agent’s span is missing', async () => {
  const events = await corpusEvents('openai-agents/router-analytics.jsonl');
  const handOff = events.find(({ toAgent }) => toAgent);
  const next = events.filter(({ parentIds }) => parentIds?.includes(handOff.id));
  expect(next.map(({ name }) => name)).toEqual(['response']);
});
