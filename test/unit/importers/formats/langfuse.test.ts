import { describe, expect, test } from 'vitest';
import { lines, read } from '../reading.ts';
import { analyseContent, checkFormat, misreadCase, outline } from './check-format.ts';

const check = (name) => checkFormat('langfuse', misreadCase(name));
const stepOf = ({ events }, id) => events.find((event) => event.id === id);
const warningsOf = ({ tasks }) => [...tasks.values()].flatMap(({ warnings }) => warnings);
const at = (second) => `2026-01-01T10:00:0${second}.000Z`;
const row = (id, second, more = {}) => ({
  id,
  name: id,
  traceId: 't',
  parentObservationId: null,
  type: 'SPAN',
  startTime: at(second),
  endTime: at(second + 1),
  input: null,
  ...more,
});

describe('Langfuse 4', () => {
  test('reads flattened metadata', async () => {
    expect((await check('langfuse-v4-flat-metadata.json')).events).toMatchObject([
      { confidence: 0.55, kind: 'decision', evidence: [{ text: 'Clinic note' }], agent: 'triage' },
    ]);
  });

  test('the application’s root has no missing parent, and takes the trace’s score', async () => {
    const result = await check('langfuse-app-root.json');
    expect(stepOf(result, 'root').confidence).toBe(0.55);
    expect(warningsOf(result)).toEqual([]);
  });

  test('a marked root stays inside a parent that was exported', async () => {
    const inner = row('b', 1, { parentObservationId: 'a', isRootObservation: true });
    expect(stepOf(await read(lines(row('a', 0), inner)), 'b').containerId).toBe('a');
  });

  test('a score goes to its subject, and one without a subject is rejected', async () => {
    const score = (subject) => ({
      id: 's',
      projectId: 'p',
      name: 'confidence',
      dataType: 'NUMERIC',
      value: 0.55,
      subject,
    });
    const { tasks, reading, rejections } = await analyseContent(
      lines(
        row('a', 0),
        score({ kind: 'trace', id: 't' }),
        score({ kind: 'session', id: 'x' }),
        score({ kind: 'experiment', id: 'x' }),
        score(undefined),
      ),
    );
    expect([...tasks.keys()]).toEqual(['t']);
    expect(tasks.get('t').events[0].confidence).toBe(0.55);
    expect(reading.skipped).toEqual({ 'session score': 1, 'experiment score': 1 });
    expect(rejections).toMatchObject([{ line: 5, reason: { key: 'vendors.no-subject' } }]);
  });

  test('reads the columns of a blob export, whose maps hold only text', async () => {
    const { events } = await read(
      lines({
        id: 'g',
        trace_id: 't',
        parent_observation_id: '',
        type: 'GENERATION',
        name: 'grade',
        level: 'DEFAULT',
        status_message: '',
        start_time: at(0),
        end_time: null,
        input: '',
        output: 'minor',
        metadata: {
          'attributes.inquest.confidence': '0.55',
          'attributes.inquest.evidence': '["Clinic note"]',
        },
        provided_model_name: 'm',
        usage_details: { input: 100, output: 10, total: '110' },
        cost_details: { total: 0.002 },
        tool_calls: [],
        bookmarked: false,
        public: false,
      }),
    );
    expect(events).toMatchObject([
      { status: 'ok', confidence: 0.55, evidence: [{ text: 'Clinic note' }], tokens: 110 },
    ]);
    expect([events[0].cost, events[0].extra.model]).toEqual([0.002, 'm']);
  });
});

describe('frameworks traced to Langfuse', () => {
  test('an empty result gives way to the one in the metadata', async () => {
    const result = await check('langfuse-adk-empty-result.json');
    expect([...result.tasks.keys()]).toEqual(['t1']);
    expect(stepOf(result, 't')).toMatchObject({ input: { order: 41 }, output: { at: 'Leeds' } });
  });

  test('a result that is empty everywhere stays', async () => {
    const { events } = await read(lines(row('a', 0, { type: 'TOOL', output: '{}' })));
    expect(events[0].output).toEqual({});
  });

  test('of two spans for one call, the one with content speaks', async () => {
    const result = await check('langfuse-inner-none.json');
    expect(stepOf(result, 'i')).toMatchObject({ output: 'track({"order":41})', tokens: 110 });
    expect(stepOf(result, 'o').plumbing).toBe(true);
    expect(stepOf(result, 't').parentIds).toEqual(['i']);
  });

  test('a bare list of calls is joined to its tool', async () => {
    const result = await check('langfuse-bare-call-list.json');
    expect(stepOf(result, 'o').output).toBe('track({"order":41})');
    expect(stepOf(result, 't').parentIds).toEqual(['o']);
  });

  test('so are calls written as a message’s text', async () => {
    const calls = [{ id: 'c1', function: { name: 'track', arguments: '{"order":41}' } }];
    const output = [{ role: 'assistant', content: JSON.stringify(calls) }];
    const result = await read(lines(row('m', 0, { type: 'GENERATION', output }), row('track', 2)));
    expect(stepOf(result, 'track')).toMatchObject({ kind: 'tool', input: { order: 41 } });
  });

  test('a trace does not double the root that it copies', async () => {
    const result = await check('langfuse-trace-doubles-root.json');
    expect(result.outline).toEqual([
      '1 input Request [derived]: Where is order 41?',
      '2 tool track ← 1: Leeds',
      '3 output m ← 2: Order 41 is in Leeds.',
      '4 reasoning desk ← 3: Order 41 is in Leeds.',
    ]);
    expect(warningsOf(result)).toEqual([]);
  });

  test('where the root is truly missing, the user is told and the answer comes last', async () => {
    const trace = { id: 't', name: 'desk', timestamp: at(0), input: 'Where?', output: 'In Leeds.' };
    const tool = row('track', 1, { type: 'TOOL', parentObservationId: 'gone', output: 'Leeds' });
    const result = await analyseContent(lines({ trace, observations: [tool] }));
    expect(warningsOf(result).map(({ key }) => key)).toEqual(['warning.missing-parent']);
    expect(stepOf(result.tasks.get('t'), 'trace:t').kind).toBe('output');
  });

  test.each([
    [
      'Google ADK',
      { user_id: 'u', new_message: { role: 'user', parts: [{ text: "It's\nlate" }] } },
    ],
    [
      'Agno',
      {
        run_messages: String.raw`RunMessages(messages=[Message(role='system', content='Be brief'), Message(role='user', content="It's\nlate", name=None)])`,
      },
    ],
  ])('finds the request among the arguments of %s’s runner', async (_name, input) => {
    const { events } = await read(lines(row('run', 0, { type: 'AGENT', input })));
    expect(events[0].input).toBe("It's\nlate");
  });

  test('an answer that is submitted through a tool comes after it', async () => {
    const inside = { parentObservationId: 'run' };
    const result = await read(
      lines(
        row('run', 0, { endTime: at(9), output: { answer: 'In Leeds.' } }),
        row('draft', 1, { ...inside, type: 'GENERATION', output: 'In Leeds.' }),
        row('final_result', 3, { ...inside, type: 'TOOL', input: { answer: 'In Leeds.' } }),
      ),
    );
    expect(result.events.map(({ kind }) => kind)).toEqual(['output', 'reasoning', 'tool']);
  });

  test('BeeAI’s span for each event becomes a step for each call', async () => {
    const event = (name, second, kind, attributes = {}, output = null) =>
      row(`${name}-${second}`, second, {
        parentObservationId: 'bee',
        endTime: at(9),
        output,
        metadata: { attributes: { 'openinference.span.kind': kind, ...attributes } },
      });
    const call = (name) => ({
      thought: `Ask ${name}.`,
      'tool.name': name,
      'tool.parameters': '{}',
    });
    const { tasks } = await analyseContent(
      lines(
        row('bee', 0, {
          endTime: at(9),
          input: 'Where?',
          output: "{'role': 'assistant', 'text': 'In Leeds.'}",
          metadata: { attributes: { 'beeai.version': '0.1' } },
        }),
        event('backend.m.chat.start', 1, 'LLM'),
        event('tool.track.start', 2, 'TOOL'),
        event('tool.track.error', 3, 'TOOL'),
        event('agent.react.update', 4, 'AGENT', call('Track'), 'Down'),
        event('backend.m.chat.start', 5, 'LLM'),
        event('agent.react.partial_update', 6, 'AGENT', call('Depot'), 'Leeds'),
        event('agent.react.update', 6, 'AGENT', call('Depot'), 'Leeds'),
        event('backend.m.chat.start', 7, 'LLM'),
        event('agent.react.update', 8, 'AGENT', { thought: 'Done.' }, 'In Leeds.'),
      ),
    );
    expect(outline(tasks.get('t')).filter((line) => !line.includes('plumbing'))).toEqual([
      '1 input Request [derived]: Where?',
      '2 reasoning backend.m.chat.start-1 ← 1: Ask Track.',
      '4 tool Track [error] ← 2,3: Down',
      '6 reasoning backend.m.chat.start-5 ← 5: Ask Depot.',
      '8 tool Depot ← 6,7: Leeds',
      '9 output backend.m.chat.start-7 ← 8: In Leeds.',
      '11 reasoning bee ← 10: In Leeds.',
    ]);
  });
});
