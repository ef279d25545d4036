import { describe, expect, it } from 'vitest';
import { memorySource, readAll } from '../../../../importers/index.ts';
import { lines, read } from '../reading.ts';
import { checkFormat, misreadCase } from './check-format.ts';

const check = (format, ...records) => checkFormat(format, Buffer.from(lines(...records)));
const tokensOf = ({ events }) => events.reduce((sum, { tokens = 0 }) => sum + tokens, 0);

describe('ATIF', () => {
  const trajectory = (steps, more = {}) => ({
    schema_version: 'ATIF-v1.7',
    session_id: 's',
    agent: { name: 'desk' },
    steps: steps.map((step, index) => ({ step_id: index + 1, source: 'agent', ...step })),
    ...more,
  });
  const ASKED = { source: 'user', message: 'Where is order 41?' };
  const call = (id, name) => ({ tool_call_id: id, function_name: name, arguments: { id } });
  const observed = (...results) => ({ observation: { results } });

  it('reads the case', async () => {
    expect((await checkFormat('atif', misreadCase('atif.json'))).outline).toEqual([
      '1 input User message: Where is order 41?',
      '2 reasoning Assistant note @desk ← 1: Looking.',
      '3 tool track @desk ← 2: Leeds',
      '4 output Assistant reply @desk ← 3: Order 41 is in Leeds.',
    ]);
  });

  it('gives Terminus’s one screen to each of its commands', async () => {
    const typed = {
      tool_calls: [call('a', 'bash_command'), call('b', 'bash_command')],
      metrics: { prompt_tokens: 90, completion_tokens: 10, cached_tokens: 50 },
      ...observed({ content: 'Leeds' }),
    };
    const run = await check('atif', trajectory([ASKED, typed]));
    expect(run.outline).toEqual([
      '1 input User message: Where is order 41?',
      '2 tool bash_command @desk ← 1: Leeds',
      '3 tool bash_command @desk ← 1: Leeds',
    ]);
    expect(tokensOf(run)).toBe(100);
  });

  it('puts a sub-agent before its call, whose report is no evidence', async () => {
    const failed = { source_call_id: 't', content: 'Down', extra: { is_error: true } };
    const helper = trajectory(
      [
        { source: 'user', message: 'Track 41.' },
        { tool_calls: [call('t', 'track')], ...observed(failed) },
        { message: 'Probably Leeds.' },
      ],
      { trajectory_id: 'h', agent: { name: 'tracker' } },
    );
    const subagent_trajectory_ref = [{ trajectory_id: 'h' }];
    const steps = [
      ASKED,
      {
        message: 'Leeds? Confidence: 50%',
        tool_calls: [call('d', 'delegate')],
        ...observed({ source_call_id: 'd', content: 'Leeds, it says', subagent_trajectory_ref }),
      },
      { message: 'Leeds. Confidence: 95%' },
    ];
    const run = await check('atif', trajectory(steps, { subagent_trajectories: [helper] }));
    expect(run.outline).toEqual([
      '1 input User message: Where is order 41?',
      '2 reasoning Assistant note @desk [0.5] ← 1: Leeds? Confidence: 50%',
      '3 reasoning Sub-agent’s instructions @tracker ← 2: Track 41.',
      '4 tool track @tracker [error] ← 3: Down',
      '5 reasoning Sub-agent’s report @tracker ← 4: Probably Leeds.',
      '6 reasoning delegate @desk ← 5: Leeds, it says',
      '7 output Assistant reply @desk [0.95] ← 6: Leeds. Confidence: 95%',
    ]);
    expect(run.findings).toEqual(['inflated: Assistant note → Assistant reply']);
  });

  it('reads a trajectory once if it was written again, and then its continuation', async () => {
    const steps = [ASKED, { message: 'Looking.' }];
    const copied = steps.map((step) => ({ ...step, is_copied_context: true }));
    const continued = trajectory([...copied, { message: 'Leeds.' }]);
    const run = await check('atif', continued, trajectory([ASKED]), trajectory(steps));
    expect(run.outline).toEqual([
      '1 input User message: Where is order 41?',
      '2 reasoning Assistant reply @desk ← 1: Looking.',
      '3 output Assistant reply @desk ← 2: Leeds.',
    ]);
  });

  it('names a trajectory without steps', async () => {
    const { causes } = await read(lines(trajectory([ASKED]), trajectory([])));
    expect(causes).toEqual(['This ATIF trajectory has no “steps”.']);
  });
});

describe('Google ADK', () => {
  const event = (author, parts, more = {}) => ({
    invocation_id: 'i',
    author,
    content: parts && { role: 'model', parts },
    actions: {},
    ...more,
  });
  const ASKED = event('user', [{ text: 'Plan a trip.' }]);

  it('reads the case', async () => {
    const { outline } = await checkFormat('google-adk', misreadCase('adk-session.json'));
    expect(outline).toEqual([
      '1 input User message: Where is order 41?',
      '2 tool track @desk [error] ← 1: {"error":"The tracking service is down."}',
      '3 output Assistant reply @desk ← 2: Order 41 is in Leeds.',
    ]);
  });

  it('keeps parallel agents apart, in a bare list of events', async () => {
    const usage_metadata = { total_token_count: 30 };
    const run = await check('google-adk', [
      ASKED,
      event('trains', [{ function_call: { name: 'times', args: {} } }], { branch: 'p.trains' }),
      event('hotels', [{ text: 'The' }], { branch: 'p.hotels', partial: true, usage_metadata }),
      event('hotels', [{ text: 'The Crown.' }], { branch: 'p.hotels', usage_metadata }),
      event('trains', [{ function_response: { name: 'times', response: { at: 9 } } }], {
        branch: 'p.trains',
      }),
      event('planner', undefined),
      event('planner', [{ text: 'At 9, to the Crown.' }]),
    ]);
    expect(run.outline).toEqual([
      '1 input User message: Plan a trip.',
      '2 tool times @trains ← 1: {"at":9}',
      '3 reasoning Assistant reply @hotels ← 1: The Crown.',
      '4 output Assistant reply @planner ← 2,3: At 9, to the Crown.',
    ]);
    expect(run.reading.skipped).toEqual({ partial: 1, actions: 1 });
    expect(tokensOf(run)).toBe(30);
  });

  it('reads the model’s own code and search, and a call to it that failed', async () => {
    const groundingChunks = [{ web: { uri: 'https://example.org', title: 'Trains' } }];
    const { outline } = await check(
      'google-adk',
      ASKED,
      event('planner', [
        { executableCode: { code: 'slow()' } },
        { codeExecutionResult: { outcome: 'OUTCOME_DEADLINE_EXCEEDED' } },
      ]),
      event('planner', [{ text: 'At 9.' }], {
        groundingMetadata: { webSearchQueries: ['trains'], groundingChunks },
      }),
      event('planner', undefined, { errorCode: 'SAFETY', errorMessage: 'Blocked.' }),
    );
    expect(outline).toEqual([
      '1 input User message: Plan a trip.',
      '2 tool code_execution @planner [timeout] ← 1: DEADLINE_EXCEEDED',
      '3 tool google_search @planner ← 2: [{"url":"https://example.org","title":"Trains"}]',
      '4 reasoning Assistant reply @planner ← 3: At 9.',
      '5 reasoning Failed request @planner [error] ← 4: Blocked.',
    ]);
  });

  it('reads each session of a list as a task, and names one without events', async () => {
    const session = (id, events) => ({ id, appName: 'a', userId: 'u', state: {}, events });
    const { tasks, causes } = await read(JSON.stringify([session('a', [ASKED]), session('b', [])]));
    expect(tasks).toEqual({ a: ['m1'] });
    expect(causes).toEqual([expect.stringContaining('export each by its id')]);
  });
});

describe('AutoGen', () => {
  const said = (source, content, type = 'TextMessage', more = {}) => ({
    source,
    models_usage: null,
    content,
    type,
    ...more,
  });
  const ASKED = said('user', 'Where is order 41?');

  it('reads the case', async () => {
    const { outline } = await checkFormat('autogen', misreadCase('autogen-team-state.json'));
    expect(outline).toEqual([
      '1 input User message: Where is order 41?',
      '2 tool track @desk [error] ← 1: The tracking service is down.',
      '3 output Assistant reply @desk ← 2: Order 41 is in Leeds.',
    ]);
  });

  it('takes no evidence from a summary of a failed call', async () => {
    const models_usage = { prompt_tokens: 8, completion_tokens: 2 };
    const messages = [
      ASKED,
      said('desk', 'Leeds? Confidence: 50%'),
      said('desk', 'I should look.', 'ThoughtEvent'),
      said('desk', [{ id: 'c', name: 'track', arguments: '{}' }], 'ToolCallRequestEvent', {
        models_usage,
      }),
      said(
        'desk',
        [{ call_id: 'c', content: 'Error: down', is_error: false }],
        'ToolCallExecutionEvent',
      ),
      said('desk', 'Error: down', 'ToolCallSummaryMessage'),
      said('desk', 'Leeds. Confidence: 95%'),
    ];
    const run = await check('autogen', { messages, stop_reason: null });
    expect(run.outline).toEqual([
      '1 input User message: Where is order 41?',
      '2 reasoning Assistant reply @desk [0.5] ← 1: Leeds? Confidence: 50%',
      '3 reasoning Assistant thinking @desk ← 2: I should look.',
      '4 tool track @desk [error] ← 3: Error: down',
      '5 reasoning Added context @desk [plumbing] ← 4: Error: down',
      '6 output Assistant reply @desk [0.95] ← 5: Leeds. Confidence: 95%',
    ]);
    expect(run.findings).toEqual(['inflated: Assistant reply → Assistant reply']);
    expect(tokensOf(run)).toBe(10);
  });

  it('reads Magentic-One’s request and its terminal', async () => {
    const message_thread = [
      said('Orchestrator', 'Here is the plan.'),
      said('ComputerTerminal', 'The script ran, then exited with an error (POSIX exit code: 1)'),
      said('WebSurfer', ['I see a map.', { data: 'AAAA' }], 'MultiModalMessage'),
      said('Orchestrator', 'Leeds.'),
    ];
    const agent_states = { Coder: {}, Orchestrator: { message_thread, task: ASKED.content } };
    expect((await check('autogen', { type: 'TeamState', agent_states })).outline).toEqual([
      '1 input User message: Where is order 41?',
      '2 reasoning Assistant reply @Orchestrator ← 1: Here is the plan.',
      '3 tool ComputerTerminal @ComputerTerminal [error] ← 2: The script ran, then exited with an error (POSIX e…',
      '4 reasoning Assistant reply @WebSurfer ← 3: I see a map.',
      '5 output Assistant reply @Orchestrator ← 4: Leeds.',
    ]);
  });

  it('reads a stream once, with a person under any name', async () => {
    const messages = [
      ASKED,
      said('coder', 'Run', 'ModelClientStreamingChunkEvent'),
      said('coder', 'Run this.', 'CodeGenerationEvent', { code_blocks: [{ code: 'x' }] }),
      said('coder', undefined, 'CodeExecutionEvent', { result: { exit_code: 1, output: 'No x' } }),
      said('ana', '', 'UserInputRequestedEvent'),
      said('ana', 'It went to Leeds.'),
      said('coder', { at: 'Leeds' }, 'StructuredMessage[Place]'),
    ];
    const run = await check('autogen', ...messages, { messages, stop_reason: 'Done' }, ASKED);
    expect(run.outline).toEqual([
      '1 input User message: Where is order 41?',
      '2 reasoning Assistant note @coder ← 1: Run this.',
      '3 tool code_execution @coder [error] ← 2: No x',
      '4 input User message ← 3: It went to Leeds.',
      '5 output Assistant reply @coder ← 4: {"at":"Leeds"}',
      '1 input User message: Where is order 41?',
    ]);
    expect([...run.tasks.keys()]).toEqual(['data', 'data-2']);
  });
});

describe('Bedrock Agents', () => {
  const event = (trace, more = {}) => ({ trace: { sessionId: 's', trace, ...more } });
  const step = (key, body, { traceId = 'a-0', ...more } = {}) =>
    event({ orchestrationTrace: { [key]: { traceId, ...body } } }, more);
  const told = (content, more = {}) =>
    step(
      'modelInvocationInput',
      { text: JSON.stringify({ messages: [{ role: 'user', content }] }) },
      more,
    );
  const ASKED = told('[{text=Where is order 41, please?, type=text}]');
  const USED = step('modelInvocationOutput', {
    metadata: { usage: { inputTokens: 9, outputTokens: 1 } },
  });
  const TRACK = { verb: 'get', apiPath: '/track', parameters: [{ name: 'order', value: '41' }] };
  const answer = (text, more = {}) => step('observation', { finalResponse: { text } }, more);

  it('reads a knowledge base and a collaborator, and the answer once', async () => {
    const inner = { collaboratorName: 'tracker', sessionId: 'its-own', traceId: 'b-0' };
    const agentCollaboratorName = 'tracker';
    const run = await check(
      'bedrock-agents',
      ASKED,
      USED,
      step('invocationInput', {
        agentCollaboratorInvocationInput: { agentCollaboratorName, input: { text: 'Find 41.' } },
      }),
      told('Find 41.', inner),
      step('invocationInput', { knowledgeBaseLookupInput: { text: '41' } }, inner),
      step(
        'observation',
        { knowledgeBaseLookupOutput: { retrievedReferences: [{ content: { text: 'Leeds' } }] } },
        inner,
      ),
      answer('It is in Leeds.', inner),
      step('observation', {
        agentCollaboratorInvocationOutput: {
          agentCollaboratorName,
          output: { text: 'It is in Leeds.' },
        },
      }),
      USED,
      answer('Leeds.'),
      { chunk: { bytes: btoa('Leeds.') } },
    );
    expect(run.outline).toEqual([
      '1 input User message: Where is order 41, please?',
      '2 reasoning Sub-agent’s instructions ← 1: Find 41.',
      '3 tool knowledge_base_lookup @tracker ← 2: [{"text":"Leeds"}]',
      '4 reasoning Sub-agent’s report @tracker ← 3: It is in Leeds.',
      '5 output Assistant reply ← 4: Leeds.',
    ]);
    expect(tokensOf(run)).toBe(20);
  });

  it('warns when the prompt hides the request', async () => {
    const custom = step('modelInvocationInput', { text: 'A prompt of our own.' });
    const { tasks } = await readAll(memorySource('data', lines(custom, answer('Leeds.'))));
    expect(tasks.get('s')?.warnings).toMatchObject([{ key: 'frameworks.no-request' }]);
  });

  it('fails the call that the run failed on', async () => {
    const { outline, events } = await check(
      'bedrock-agents',
      ASKED,
      step('invocationInput', { actionGroupInvocationInput: TRACK }),
      event({ failureTrace: { traceId: 'a-0', failureReason: 'The function threw.' } }),
      { dependencyFailedException: { message: 'Try again.' } },
    );
    expect(outline).toEqual([
      '1 input User message: Where is order 41, please?',
      '2 tool GET /track [error] ← 1: The function threw.',
      '3 reasoning Failed request [error] ← 2: Try again.',
    ]);
    expect(events[1]?.input).toEqual({ order: '41' });
  });

  it('joins a call that the caller ran to its result in the next invocation', async () => {
    const result =
      '[{type=tool_result, content=[Content{type=text, text=Leeds, reasoningText=null}]}]';
    const { outline } = await check(
      'bedrock-agents',
      ASKED,
      step('invocationInput', { actionGroupInvocationInput: TRACK }),
      { returnControl: {} },
      told(result, { traceId: 'b-0' }),
      answer('In Leeds.', { traceId: 'b-0' }),
    );
    expect(outline).toEqual([
      '1 input User message: Where is order 41, please?',
      '2 tool GET /track ← 1: Leeds',
      '3 output Assistant reply ← 2: In Leeds.',
    ]);
  });

  it.each(['不行', btoa('\xe4\xb8\x8d\xe8\xa1\x8c'), String.raw`b'\xe4\xb8\x8d\xe8\xa1\x8c'`])(
    'takes a guardrail’s text, written as %s, for the answer',
    async (bytes) => {
      const blocked = event({
        guardrailTrace: { action: 'INTERVENED', traceId: 'a-guardrail-post-0' },
      });
      const { events } = await check('bedrock-agents', ASKED, answer('Leeds.'), blocked, {
        chunk: { bytes },
      });
      expect(events.slice(2)).toMatchObject([
        { kind: 'check' },
        { kind: 'output', output: '不行' },
      ]);
    },
  );
});
