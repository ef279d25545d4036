import { describe, expect, it } from 'vitest';
import { checkLog, expectIdsToHold, requestIn } from './coding-runs.ts';
import { CHAT, otlpSpan, spansOf } from './otlp-requests.ts';

const ASKED = 'Where is order 41?';

describe('Harbor’s agents in ATIF', () => {
  const trajectory = (session_id, agent, steps) => ({
    schema_version: 'ATIF-v1.6',
    session_id,
    agent,
    steps: steps.map((step, index) => ({ step_id: index + 1, source: 'agent', ...step })),
  });
  const seen = (content) => ({ observation: { results: [{ content }] } });
  const TERMINUS = { name: 'terminus-2' };
  const PROMPT = {
    source: 'user',
    message: `You are an AI assistant tasked with solving command-line tasks.\n\nTask Description:\n${ASKED}\n\nCurrent terminal state:\n$`,
  };

  it('finds Terminus’s request and raw commands, and takes no complaint for a result', async () => {
    const message = JSON.stringify({ commands: [{ keystrokes: 'track 41\n' }] });
    const run = await checkLog('atif', [
      trajectory('s', TERMINUS, [
        PROMPT,
        { message, ...seen('Previous response had parsing errors: no plan') },
        { message, ...seen('Leeds') },
      ]),
    ]);
    expect(requestIn(run)).toBe(ASKED);
    expect(run.events.map(({ name }) => name)).toEqual([
      'Added context',
      'User message',
      'Assistant reply',
      'Added context',
      'Assistant note',
      'bash_command',
    ]);
    expect(run.events.at(-1)).toMatchObject({
      input: { keystrokes: 'track 41\n' },
      output: 'Leeds',
    });
  });

  it('joins the files of a sub-agent and of a continuation, in any order', async () => {
    const copied = { ...PROMPT, is_copied_context: true };
    const results = [{ subagent_trajectory_ref: [{ session_id: 'notes' }] }];
    const run = await checkLog('atif', [
      trajectory('s-cont-1', { ...TERMINUS, extra: { continuation_index: 1 } }, [
        copied,
        { source: 'user', message: 'Go on.' },
        { message: 'Leeds.' },
      ]),
      trajectory('notes', { name: 'notes', extra: { parent_session_id: 's' } }, [
        copied,
        { message: 'Nothing yet.' },
      ]),
      trajectory('s', TERMINUS, [
        PROMPT,
        { source: 'system', message: 'Handed over.', observation: { results } },
      ]),
    ]);
    expect([...run.tasks.keys()]).toEqual(['s']);
    expect(run.outline.slice(1)).toEqual([
      '2 input User message ← 1: Where is order 41?',
      '3 reasoning System prompt [plumbing] ← 2: Handed over.',
      '4 reasoning Sub-agent’s report @notes ← 3: Nothing yet.',
      '5 reasoning Added context [plumbing] ← 4: Go on.',
      '6 output Assistant reply @terminus-2 ← 5: Leeds.',
    ]);
  });

  it('reads OpenHands’s edit as a write, and what it finishes with as the answer', async () => {
    const call = (function_name, given) => ({
      tool_calls: [{ tool_call_id: function_name, function_name, arguments: given }],
    });
    const { events } = await checkLog('atif', [
      trajectory('s', { name: 'openhands' }, [
        { ...call('str_replace_editor', { command: 'create' }), ...seen('Created.') },
        call('finish', { message: 'It is noted.' }),
      ]),
    ]);
    expect(events).toMatchObject([
      { effect: 'write' },
      { name: 'finish' },
      { kind: 'output', output: 'It is noted.' },
    ]);
  });
});

describe('Gemini CLI’s stream', () => {
  const line = (type, fields) => ({ type, timestamp: '2026-01-01T10:00:00.000Z', ...fields });
  const fragment = (content) => line('message', { role: 'assistant', content, delta: true });
  const OPENING = [
    line('init', { session_id: 's', model: 'm1' }),
    line('message', { role: 'user', content: ASKED }),
    line('tool_use', { tool_name: 'track', tool_id: 't', parameters: { order: 41 } }),
    line('tool_result', { tool_id: 't', status: 'error', error: { message: 'Down' } }),
  ];

  it('reads a failed call, a reply in fragments and the run’s tokens', async () => {
    const ending = line('result', { status: 'success', stats: { total_tokens: 30 } });
    const records = [...OPENING, ...['L', 'e', 'e', 'ds', ' ', 'depot'].map(fragment), ending];
    const run = await checkLog('gemini-stream', records);
    expect(run.outline).toEqual([
      '1 input User message: Where is order 41?',
      '2 tool track [error] ← 1: Down',
      '3 output Assistant reply ← 2: Leeds depot',
    ]);
    expect(run.events).toMatchObject([{}, { input: { order: 41 } }, { tokens: 30 }]);
    await expectIdsToHold(records);
  });

  it('gives no answer for a run that failed', async () => {
    const { outline } = await checkLog('gemini-stream', [
      ...OPENING,
      line('error', { severity: 'warning', message: 'Slow.' }),
      fragment('Leeds'),
      line('result', { status: 'error', error: { message: 'No quota.' } }),
    ]);
    expect(outline.slice(2)).toEqual([
      '3 reasoning Added context [plumbing] ← 2: Slow.',
      '4 reasoning Assistant reply ← 3: Leeds',
      '5 reasoning Failed request [error] ← 4: No quota.',
    ]);
  });
});

describe('an Inspect agent that was used as a tool', () => {
  const says = (content) => ({ role: 'assistant', content });
  const calls = (name) => ({ ...says(''), tool_calls: [{ id: name, function: name }] });
  const model = (message) => ({ event: 'model', output: { choices: [{ message }] } });
  const inner = [
    model(calls('track')),
    { event: 'tool', id: 'track', function: 'track', error: { message: 'Down' } },
    model(says('Probably Leeds.')),
  ];
  const tool = { event: 'tool', id: 'clerk', function: 'clerk', result: 'Probably Leeds.' };
  const inSpans = [
    { event: 'span_begin', id: 'a', type: 'tool', name: 'clerk' },
    tool,
    { event: 'span_begin', id: 'b', parent_id: 'a', type: 'agent', name: 'clerk' },
    ...inner.map((event) => ({ ...event, span_id: 'b' })),
  ];

  it.each([
    ['in spans', inSpans],
    ['nested', [{ ...tool, events: inner }]],
  ])('shows its calls, with events %s', async (_form, events) => {
    const messages = [
      { role: 'user', content: ASKED },
      calls('clerk'),
      { role: 'tool', tool_call_id: 'clerk', content: tool.result },
      says('Leeds.'),
    ];
    const sample = { id: 1, epoch: 1, input: ASKED, target: '', messages, events };
    const { outline, reading } = await checkLog('inspect', [sample]);
    expect(outline).toEqual([
      '1 input User message: Where is order 41?',
      '2 tool track @clerk [error] ← 1: Down',
      '3 reasoning Sub-agent’s report @clerk ← 2: Probably Leeds.',
      '4 reasoning clerk ← 3: Probably Leeds.',
      '5 output Assistant reply ← 4: Leeds.',
    ]);
    expect(reading.skipped).toEqual({});
  });
});

describe('spans', () => {
  it('give a step to a tool that stands only in the model’s prompts', async () => {
    const asked = { role: 'user', content: ASKED };
    const call = { role: 'assistant', tool_calls: [{ id: 'c', function: { name: 'track' } }] };
    const result = { role: 'tool', tool_call_id: 'c', content: 'Error: no such order' };
    const chat = (id, input, output) =>
      otlpSpan(id, {
        ...CHAT,
        'gen_ai.input.messages': JSON.stringify(input),
        'gen_ai.output.messages': JSON.stringify([output]),
      });
    const { events } = await checkLog('otlp', [
      spansOf(
        chat(1, [asked], call),
        chat(2, [asked, call, result], { role: 'assistant', content: 'Leeds.' }),
      ),
    ]);
    expect(events).toMatchObject([
      { kind: 'reasoning' },
      { kind: 'tool', name: 'track', status: 'error' },
      { kind: 'output', output: 'Leeds.' },
    ]);
  });

  it('give the answer of an agent that lists all its messages', async () => {
    const { events } = await checkLog('otlp', [
      spansOf(
        otlpSpan(1, {
          'openinference.span.kind': 'AGENT',
          'llm.output_messages.0.message.tool_calls.0.tool_call.function.name': 'track',
          'llm.output_messages.1.message.content.0': 'Leeds.',
        }),
      ),
    ]);
    expect(events).toMatchObject([{ kind: 'output', output: 'Leeds.' }]);
  });
});

it('finds the request of a Dify chatflow among its other variables', async () => {
  const data = { id: 'n', node_type: 'start', outputs: { shop: '10', 'sys.query': ASKED } };
  const run = await checkLog('dify', [{ event: 'node_finished', workflow_run_id: 'r', data }]);
  expect(requestIn(run)).toBe(ASKED);
});
