import { Readable } from 'node:stream';
import { describe, expect, it } from 'vitest';
import { readAll } from '../../../../importers/index.ts';
import { lines, read } from '../reading.ts';
import { checkFormat, misreadCase } from './check-format.ts';

const tokensOf = ({ events }) => events.reduce((sum, { tokens = 0 }) => sum + tokens, 0);

describe('Dify', () => {
  const event = (event, data) => ({ event, workflow_run_id: 'r', task_id: 'k', data });
  const node = (title, node_type, more = {}) => ({
    id: title,
    node_id: title,
    title,
    node_type,
    ...more,
  });
  const started = (...given: Parameters<typeof node>) => event('node_started', node(...given));
  const finished = (title, type, outputs, more = {}) =>
    event('node_finished', node(title, type, { outputs, status: 'succeeded', ...more }));
  const check = (...events) => checkFormat('dify', Buffer.from(lines(...events)));
  const START = finished('Start', 'start', { 'sys.query': 'Where is 41?', 'sys.user_id': 'u' });

  it('reads the case', async () => {
    expect((await checkFormat('dify', misreadCase('dify-run.jsonl'))).outline).toEqual([
      '1 input start: Where is order 41?',
      '2 tool tool [error] ← 1',
      '3 output llm ← 2: Order 41 is in Leeds.',
    ]);
  });

  it('finds a rise across a refused request and code, and gives the answer once', async () => {
    const usage = { execution_metadata: { total_tokens: 10 } };
    const run = await check(
      START,
      finished('Guess', 'llm', { text: 'Leeds? Confidence: 50%', usage: {} }, usage),
      finished('Track', 'http-request', { status_code: 503, body: 'Busy' }),
      finished('Tidy', 'code', { result: 'busy' }),
      finished('Reply', 'llm', { text: 'Leeds. Confidence: 95%' }, usage),
      event('text_chunk', { text: 'Leeds.' }),
      finished('Answer', 'answer', { answer: 'Leeds. Confidence: 95%', files: [] }),
      event('workflow_finished', { status: 'succeeded', outputs: {}, total_tokens: 20 }),
    );
    expect(run.outline).toEqual([
      '1 input Start: Where is 41?',
      '2 reasoning Guess [0.5] ← 1: Leeds? Confidence: 50%',
      '3 tool Track [error] ← 2: {"status_code":503,"body":"Busy"}',
      '4 reasoning Tidy ← 3: busy',
      '5 output Reply [0.95] ← 4: Leeds. Confidence: 95%',
      '6 reasoning Answer [plumbing] ← 5: Leeds. Confidence: 95%',
    ]);
    expect(run.findings).toEqual(['inflated: Guess → Reply']);
    expect(tokensOf(run)).toBe(20);
  });

  it.each([true, false])('joins parallel branches (predecessors named: %s)', async (named) => {
    const after = (name, more = {}) => (named ? { predecessor_node_id: name, ...more } : {});
    const fork = after('Start', { parallel_id: 'p' });
    const { outline } = await check(
      START,
      started('Notes', 'knowledge-retrieval', fork),
      started('Track', 'tool', fork),
      finished('Track', 'tool', { text: 'Leeds', files: [], json: [] }, fork),
      finished('Notes', 'knowledge-retrieval', { result: [{ content: 'Via York' }] }, fork),
      finished('Reply', 'llm', { text: 'In Leeds.' }, after('Notes')),
    );
    expect(outline).toEqual([
      '1 input Start: Where is 41?',
      '2 retrieval Notes ← 1: [{"content":"Via York"}]',
      '3 tool Track ← 1: Leeds',
      '4 output Reply ← 2,3: In Leeds.',
    ]);
  });

  it('reads an agent’s calls, and a run that failed', async () => {
    const log = (id, label, status, data) =>
      event('agent_log', { node_id: 'Desk', id, label, status, data });
    const output = {
      tool_call_name: 'track',
      tool_call_input: {},
      tool_response: 'tool invoke error: down',
    };
    const { outline } = await check(
      START,
      started('Desk', 'agent'),
      log('1', 'ROUND 1', 'start', {}),
      log('2', 'CALL track', 'start', {}),
      log('2', 'CALL track', 'success', { output }),
      finished('Desk', 'agent', { text: 'No idea.', json: [{}] }),
      event('workflow_finished', { status: 'failed', error: 'Too many steps.' }),
    );
    expect(outline).toEqual([
      '1 input Start: Where is 41?',
      '2 tool track @Desk [error] ← 1: tool invoke error: down',
      '3 reasoning Desk @Desk ← 2: No idea.',
      '4 reasoning Failed request [error] ← 3: Too many steps.',
    ]);
  });

  it('reads server-sent events, wherever the chunks end, and keeps their lines', async () => {
    const text = `data: id: ${'x'.repeat(200_000)}`;
    const events = [START, finished('Reply', 'llm', { text })];
    const stream = `event: ping\r\n\r\n${events.map((one) => `data: ${JSON.stringify(one)}\r\n\r\n`).join('')}data: {"cut`;
    const bytes = Buffer.from(`\uFEFF${stream}`, 'utf16le');
    const { tasks, rejections } = await readAll({
      name: 'run.txt',
      open: () => Readable.from([bytes]),
    });
    expect(tasks.get('r')?.events.map(({ output }) => output)).toEqual(['Where is 41?', text]);
    expect(rejections.map(({ line }) => line)).toEqual([7]);
  });

  it('reads a list of node executions', async () => {
    const data = [{ ...START.data, predecessor_node_id: null }];
    expect((await read(JSON.stringify({ data }))).tasks).toEqual({ run: ['Start'] });
  });
});

describe('n8n', () => {
  const run = (second, from, channel, json, more = {}) => ({
    startTime: 1767261600000 + second * 1000,
    executionStatus: 'success',
    source: from ? [{ previousNode: from }] : [null],
    data: { [channel]: [[{ json }]] },
    ...more,
  });
  const said = (text) => ({
    response: { generations: [[{ text }]] },
    tokenUsage: { totalTokens: 10 },
  });
  const execution = (runData, more = {}, resultData = {}) => ({
    id: '7',
    finished: true,
    mode: 'webhook',
    startedAt: '2026-01-01T10:00:00Z',
    workflowId: 'w',
    data: { resultData: { runData, ...resultData } },
    ...more,
  });
  const check = (value) => checkFormat('n8n', Buffer.from(JSON.stringify(value)));
  const Chat = [run(0, undefined, 'main', { sessionId: 's', chatInput: 'Where is 41?' })];

  it('reads the case', async () => {
    expect((await checkFormat('n8n', misreadCase('n8n-execution.json'))).outline).toEqual([
      '1 input Chat: Where is order 41?',
      '2 tool Track @Agent [error] ← 1: The tracking service is down.',
      '3 output Agent @Agent ← 2: Order 41 is in Leeds.',
    ]);
  });

  it('puts an agent’s calls before its result, by the wiring if they name no source', async () => {
    const sure = 'Leeds. Confidence: 95%';
    const runData = {
      Chat,
      Model: [
        run(2, 'Agent', 'ai_languageModel', said('Leeds? Confidence: 50%')),
        run(4, 'Agent', 'ai_languageModel', said(sure)),
      ],
      Track: [
        run(
          3,
          undefined,
          'ai_tool',
          {},
          {
            data: undefined,
            inputOverride: { ai_tool: [[{ json: { order: 41 } }]] },
            error: { message: 'Down' },
          },
        ),
      ],
      Memory: [run(4.5, 'Agent', 'ai_memory', { action: 'saveContext' })],
      Agent: [run(1, 'Chat', 'main', { output: sure })],
      Respond: [run(5, 'Agent', 'main', { output: sure })],
    };
    const workflowData = {
      nodes: [{ name: 'Respond', type: 'n8n-nodes-base.respondToWebhook' }],
      connections: { Track: { ai_tool: [[{ node: 'Agent' }]] } },
    };
    const read = await check(execution(runData, { workflowData }));
    expect(read.outline).toEqual([
      '1 input Chat: Where is 41?',
      '2 reasoning Model @Agent [0.5] ← 1: Leeds? Confidence: 50%',
      '3 tool Track @Agent [error] ← 2: Down',
      '4 output Model @Agent [0.95] ← 3: Leeds. Confidence: 95%',
      '5 reasoning Memory @Agent [plumbing] ← 4: {"action":"saveContext"}',
      '6 reasoning Agent @Agent [plumbing] ← 5: Leeds. Confidence: 95%',
      '7 reasoning Respond [plumbing] ← 6: Leeds. Confidence: 95%',
    ]);
    expect(read.findings).toEqual(['inflated: Model → Model']);
    expect(read.events[2]?.input).toEqual({ order: 41 });
    expect(tokensOf(read)).toBe(20);
  });

  it('follows the named parents of branches and loops, not the clock', async () => {
    const source = [{ previousNode: 'Stock' }, { previousNode: 'Track', previousNodeRun: 1 }];
    const runData = {
      Chat,
      Stock: [run(1, 'Chat', 'main', { left: 2 })],
      Track: [run(2, 'Chat', 'main', { error: 'Down' }), run(3, 'Track', 'main', { at: 'Leeds' })],
      Sheet: [run(4, 'Stock', 'main', { row: 9 }, { source })],
    };
    const nodes = [
      { name: 'Sheet', type: 'n8n-nodes-base.googleSheets', parameters: { operation: 'append' } },
    ];
    const { outline, events } = await check(execution(runData, { workflowData: { nodes } }));
    expect(outline).toEqual([
      '1 input Chat: Where is 41?',
      '2 tool Stock ← 1: {"left":2}',
      '3 tool Track [error] ← 1: {"error":"Down"}',
      '4 tool Track ← 3: {"at":"Leeds"}',
      '5 tool Sheet ← 2,4: {"row":9}',
    ]);
    expect(events.at(-1)?.effect).toBe('write');
  });

  it('reads a page of the API, and names an execution that came without its data', async () => {
    const crashed = execution({ Chat }, { id: '8' }, { error: { message: 'Out of memory' } });
    const data = [execution({ Chat }), crashed, execution({}, { id: '9', data: undefined })];
    const { tasks, causes } = await read(JSON.stringify({ data, nextCursor: null }));
    expect(tasks).toEqual({ 7: ['Chat'], 8: ['Chat', 'failure'] });
    expect(causes).toEqual([expect.stringContaining('includeData=true')]);
  });
});
