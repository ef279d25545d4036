import { describe, expect, test } from 'vitest';
import { wordsFor } from '../../../../shared/i18n/words.ts';
import { lines, read } from '../reading.ts';
import { analyseContent, checkFormat, misreadCase } from './check-format.ts';

const pairs = (object) =>
  Object.entries(object).map(([key, string_value]) => ({ key, value: { string_value } }));

describe('LangSmith’s second API', () => {
  const runs = String(misreadCase('langsmith-runs-v2.jsonl'))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

  test.each([
    ['runs one to a line', lines(...runs)],
    ['pages', lines({ items: runs.slice(1), next_cursor: 'c' }, { items: [runs[0]] })],
    ['runs without a trace id', lines(...runs.map((run) => ({ ...run, trace_id: undefined })))],
  ])('reads %s', async (_shape, content) => {
    const { tasks, events } = await checkFormat('langsmith', Buffer.from(content));
    expect([...tasks.keys()]).toEqual(['r1']);
    expect(Object.fromEntries(events.map((event) => [event.id, event]))).toMatchObject({
      r2: { containerId: 'r1', status: 'error', extra: { error: 'no scan on file' } },
      r3: { containerId: 'r1', status: 'ok', confidence: 0.55 },
    });
  });

  test('the last of a run’s ancestors is its parent', async () => {
    const { events } = await read(lines({ ...runs[2], parent_run_ids: ['r1', 'r2'] }));
    expect(events[0].containerId).toBe('r2');
  });

  test('runs whose content was not selected get a warning', async () => {
    const bare = runs.map((run) => ({ ...run, inputs: undefined, outputs: undefined }));
    const { warnings } = (await analyseContent(lines(...bare))).tasks.get('r1');
    expect(warnings.map(({ key }) => key)).toEqual(['vendors.langsmith-no-content']);
  });

  test('the user’s own words in a stopped graph’s state are no answer', async () => {
    const state = { messages: [{ type: 'human', content: 'Refund order 41' }] };
    const { events } = await read(lines({ ...runs[0], inputs: state, outputs: state }));
    expect(events[0].kind).toBe('reasoning');
  });
});

describe('MLflow’s REST API', () => {
  test('a reply of batchGet is one trace', async () => {
    const { tasks, outline } = await checkFormat('mlflow', misreadCase('mlflow-batchget.json'));
    expect([...tasks.keys()]).toEqual(['tr-5b8efff798038103d269b633813fc60c']);
    expect(outline).toEqual(['1 output grade [0.55]: Minor. Confidence: 55%']);
  });

  test('a search’s results are counted as traces without spans', async () => {
    const info = { trace_id: 'tr-1', trace_location: { type: 'MLFLOW_EXPERIMENT' }, state: 'OK' };
    const { tasks, reading } = await analyseContent(lines({ traces: [info] }));
    expect([tasks.size, reading.skipped]).toEqual([0, { 'trace without spans': 1 }]);
  });
});

describe('the OpenAI Agents SDK', () => {
  const span = (id, second, span_data, error = null) => ({
    object: 'trace.span',
    id,
    trace_id: 't',
    parent_id: 'desk',
    started_at: `2026-01-01T10:00:0${second}Z`,
    ended_at: `2026-01-01T10:00:0${second + 1}Z`,
    span_data,
    error,
  });
  const response = (_input, ...output) => ({
    type: 'response',
    _input,
    _response: { model: 'm', output, usage: { input_tokens: 100, output_tokens: 10 } },
  });
  const says = (text) => ({ role: 'assistant', content: [{ type: 'output_text', text }] });
  const call = (name) => ({ type: 'function_call', call_id: name, name, arguments: '{}' });
  const result = (call_id, output) => ({ type: 'function_call_output', call_id, output });

  test('a response without its text gets a warning that says how to record it', async () => {
    const { tasks } = await analyseContent(misreadCase('openai-agents-response.jsonl'));
    const [warning] = tasks.get('trace_1').warnings;
    expect(wordsFor('en').say(warning)).toMatch(
      /one model response.*trace processor in the manual/,
    );
  });

  test('reads what the manual’s processor adds, and takes no hand-off for evidence', async () => {
    const asked = { role: 'user', content: 'Where is order 41?' };
    const content = lines(
      span('guess', 0, response([asked], says('Leeds? Confidence: 50%'), call('track'))),
      span('track', 2, { type: 'function', name: 'track', output: 'Down' }, { message: 'Failed' }),
      span('pass', 4, response([result('track', 'Down')], call('transfer_to_closer'))),
      span('hand', 6, { type: 'handoff', from_agent: 'desk', to_agent: 'closer' }),
      span(
        'end',
        8,
        response(
          [result('transfer_to_closer', '{"assistant": "closer"}')],
          says('Leeds. Confidence: 95%'),
        ),
      ),
      { ...span('desk', 0, { type: 'agent', name: 'desk' }), parent_id: null, ended_at: null },
    );
    const { tasks, events } = await checkFormat('openai-agents', Buffer.from(content));
    expect(tasks.get('t')).toMatchObject({ verdict: 'laundered', warnings: [] });
    expect(events[0]).toMatchObject({ input: asked.content, tokens: 110, extra: { model: 'm' } });
    expect(events[1]).toMatchObject({ status: 'error', input: {}, parentIds: ['guess'] });
    expect(events[4]).toMatchObject({ kind: 'output', confidence: 0.95 });
    expect(events[4].evidence).toBeUndefined();
  });
});

describe.each([
  ['GraphInterrupt', "(Interrupt(value='Approve?', id='1'),)", 'ok'],
  ['ParentCommand', "Command(graph='__parent__', update={}, goto='closer')", 'ok'],
  ['RuntimeError', 'tracking is down', 'error'],
  ['TimeoutError', 'tracking timed out', 'timeout'],
])('a tool that raises %s', (type, text, status) => {
  const exception = { 'exception.type': type, 'exception.message': text };
  const mlflowSpan = { span_id: 'a1', name: 'ask', status: { code: 'STATUS_CODE_ERROR' } };

  test.each([
    [
      'Langfuse',
      {
        id: 'a',
        traceId: 't',
        parentObservationId: null,
        type: 'TOOL',
        level: 'ERROR',
        statusMessage: text,
      },
    ],
    [
      'LangSmith',
      { id: 'a', run_type: 'TOOL', status: 'ERROR', error: `${type}(${text})Traceback` },
    ],
    [
      'MLflow',
      {
        info: { trace_id: 't' },
        data: {
          spans: [{ ...mlflowSpan, events: [{ name: 'exception', attributes: exception }] }],
        },
      },
    ],
    [
      'MLflow’s REST API',
      {
        trace_info: { trace_id: 't' },
        spans: [
          {
            ...mlflowSpan,
            attributes: [],
            events: [{ name: 'exception', attributes: pairs(exception) }],
          },
        ],
      },
    ],
  ])(`has the status ${status} in %s`, async (_product, record) => {
    expect((await read(lines(record))).events).toMatchObject([{ status }]);
  });
});
