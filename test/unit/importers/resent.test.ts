import { describe, expect, test } from 'vitest';
import { collectingPrompts } from '../../../importers/common/messages/prompts.ts';
import { readMessages } from '../../../importers/common/messages/read-messages.ts';
import { ResentMessages } from '../../../importers/common/messages/resent.ts';
import { formatNamed } from '../../../importers/formats/registry.ts';
import { assembleTask, memorySource, splitSource } from '../../../importers/index.ts';
import { searchLoop, supportRuns } from '../../bench/agent-runs.ts';
import * as shapes from '../../bench/trace-shapes.ts';

const user = (content) => ({ role: 'user', content });
const listOf = (...contents) => contents.map(user);
const textOf = (...contents) => JSON.stringify(listOf(...contents));
const sharedAt = (list, earlier) => list.map((message, at) => message === earlier[at]);

describe('a list of messages in a string', () => {
  test('shares those of the list that it goes on from', () => {
    const resent = new ResentMessages();
    const first = resent.decode(textOf('a', 'b'));
    resent.decode(textOf('another', 'conversation'));
    const second = resent.decode(textOf('a', 'b', 'b'));
    expect([first, second]).toEqual([listOf('a', 'b'), listOf('a', 'b', 'b')]);
    expect(sharedAt(second, first)).toEqual([true, true, false]);
    expect(readMessages(second)[0]).toBe(readMessages(first)[0]);
  });

  test('shares those that stay when its first and last are rewritten', () => {
    const resent = new ResentMessages();
    const first = resent.decode(textOf('at 9:00', 'a', 'b', 'c, cached'));
    const second = resent.decode(textOf('at 9:01', 'a', 'b', 'c', 'd'));
    expect(second).toEqual(listOf('at 9:01', 'a', 'b', 'c', 'd'));
    expect(sharedAt(second, first)).toEqual([false, true, true, false, false]);
  });

  test.each([',]', ',{"role":"user","content":"cut]', ',1]]'])(
    'stays text if it ends in %s',
    (end) => {
      const resent = new ResentMessages();
      resent.decode(textOf('a'));
      const broken = textOf('a').slice(0, -1) + end;
      expect(resent.decode(broken)).toBe(broken);
    },
  );
});

test('a message whose keys come in another order is not the same', () => {
  const resent = new ResentMessages();
  const second = [{ content: 'a', role: 'user' }, user('b')];
  resent.share(listOf('a', 'b'));
  resent.share(second);
  expect(JSON.stringify(second[0])).toBe('{"content":"a","role":"user"}');
});

test('joining the items of a turn, or adding log probabilities, changes no resent message', () => {
  const call = (id) => ({ type: 'function_call', call_id: id, name: 'find', arguments: '{}' });
  const lists = [
    [user('a'), call('1')],
    [user('a'), call('1'), call('2')],
  ];
  const resent = new ResentMessages();
  for (const list of lists) resent.share(list);
  readMessages({ messages: lists[0], logprobs: [{ logprob: -1 }] });
  const turns = [lists[1], lists[1], lists[0]].map((list) => readMessages(list)[1]);
  expect(turns.map(({ toolCalls, logprobs }) => [toolCalls.length, logprobs])).toEqual([
    [2, undefined],
    [2, undefined],
    [1, undefined],
  ]);
});

function flattened(span) {
  const { 'gen_ai.input.messages': prompt = '[]', ...attributes } = span.attributes;
  JSON.parse(prompt).forEach(({ role, parts }, at) => {
    attributes[`llm.input_messages.${at}.message.role`] = role;
    attributes[`llm.input_messages.${at}.message.content`] = parts[0].content ?? 'none';
  });
  return { ...span, attributes };
}

const promptsOf = (prompts) => [...prompts].map(([id, read]) => [id, read()]);

describe.each([
  ['OTLP', shapes.otlpLines],
  ['OpenInference', (run) => [shapes.otlpJson([...shapes.genAiSpans(run).map(flattened)])]],
  ['Zipkin', (run) => [shapes.zipkinJson([...shapes.genAiSpans(run)])]],
  ['requests and responses', shapes.requestLines],
  ['Langfuse', shapes.langfuseLines],
])('as %s', (_name, linesOf) => {
  test.each([
    ['a loop of searches', searchLoop(12)],
    ['a conversation', supportRuns(1)[0]],
  ])('%s gives the events and prompts that it would with nothing shared', async (_run, run) => {
    const stored = [];
    const source = memorySource('run.jsonl', [...linesOf(run)].join('\n'));
    for await (const { format, records } of splitSource(source, {}))
      for (const { text, line } of records)
        stored.push({ key: stored.length, text, line, file: 'run.jsonl', format, options: {} });

    const [prompts, plainPrompts] = [new Map(), new Map()];
    const options = collectingPrompts({}, plainPrompts);
    const plain = formatNamed(stored[0].format).assemble(
      stored.map((record) => ({ ...record, options, value: JSON.parse(record.text) })),
    );
    expect(assembleTask(stored.values(), prompts).events).toEqual(plain.events);
    expect(promptsOf(prompts)).toEqual(promptsOf(plainPrompts));
    expect(prompts.size).toBe(run.filter(({ role }) => role === 'assistant').length);
  });
});
