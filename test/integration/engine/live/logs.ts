// Invented logs whose later lines bear on how the earlier ones are read.
import { readdirSync, readFileSync } from 'node:fs';
import { detectFormat } from '../../../../importers/formats/registry.ts';

export const asLines = (records) =>
  records
    .map((record) => `${typeof record === 'string' ? record : JSON.stringify(record)}\n`)
    .join('');

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));

/** Requests and responses that name no conversation. Each resends the history. */
export function exchanges(topic, turns, size = 1) {
  const messages = [{ role: 'user', content: `关于 ${topic}` }];
  return times(turns, (turn) => {
    const message = { role: 'assistant', content: `${topic} ${turn} ${'x'.repeat(size)}` };
    const record = {
      request: { model: 'invented', messages: [...messages] },
      response: { object: 'chat.completion', choices: [{ index: 0, message }] },
    };
    messages.push(message, { role: 'user', content: `And then? ${turn}` });
    return record;
  });
}

const chain = (task_id, confidences) =>
  confidences.map((confidence, n) => ({
    task_id,
    event_id: `步${n}`,
    parent_id: n > 0 ? `步${n - 1}` : undefined,
    confidence,
  }));
const run = (id, more) => ({ id, name: id, run_type: 'chain', ...more });
const stating = (n, confidence) => ({
  conversation_id: `c${n}`,
  messages: [{ role: 'assistant', content: JSON.stringify({ answer: n, confidence }) }],
});

/** Each is at least 20 records that tell the format, and the rest. */
const WRITTEN = {
  'exchanges.jsonl': [exchanges('a', 20), [...exchanges('b', 3), ...exchanges('a', 22).slice(20)]],
  'messages.jsonl': [
    times(20, (n) => ({ role: n % 2 ? 'assistant' : 'user', content: '好' })),
    [[{ role: 'user', content: 'One' }], [{ role: 'user', content: 'Two' }]],
  ],
  'graded.jsonl': [
    times(20, () => ({ ...stating(0, 0.5), reward: 1 })),
    times(3, (trial) => ({ task_id: 1, trial, reward: 0, traj: stating(0, 0.5).messages })),
  ],
  'stated-scale.jsonl': [
    times(20, (n) => stating(0, n > 0 ? undefined : 1)),
    times(3, (n) => stating(n + 1, 80)),
  ],
  'late-scale.jsonl': [
    chain(
      'a',
      times(20, () => undefined),
    ),
    [...chain('b', [40, 0.5, 0.9]), ...chain('c', [30, 95, 99])],
  ],
  'late-dates.jsonl': [
    times(20, (n) => ({ task_id: 'a', event_id: n, timestamp: `01/0${1 + (n % 9)}/2025 10:00` })),
    [{ task_id: 'b', event_id: 1, timestamp: '25/02/2025 10:00' }],
  ],
  'late-links.jsonl': [
    times(20, (n) => ({ event_id: n, confidence: 0.5 })),
    [{ event_id: 'x' }, { event_id: 'y', parent_id: 3, confidence: 0.9 }, { event_id: 'z' }],
  ],
  'late-parents.jsonl': [
    times(20, (n) => ({ task_id: 'a', event_id: n, confidence: 0.5 })),
    [
      { event_id: 'x', parent_id: 3, confidence: 0.9 },
      { event_id: 'y', parent_id: 'root' },
      { task_id: 'b', event_id: 'root' },
    ],
  ],
  'late-trace.jsonl': [
    times(20, (n) => run(`r${n}`, { trace_id: 'r0' })),
    [
      run('near', { parent_run_id: 'r1' }),
      run('leaf', { parent_run_id: 'branch' }),
      run('branch', { parent_run_id: 'root' }),
      run('root'),
    ],
  ],
  'broken.jsonl': [
    times(20, () => ({ task_id: 'a', name: 'Retry' })),
    ['{"task_id":"a","evidence":[', ...chain('b', [0.5, 0.9]), 'junk', '{"a":"b', { task_id: 'c' }],
  ],
  'cells.csv': [
    ['task_id,event_id,output,confidence', ...times(20, (n) => `a,${n},,0.5`)],
    ['b,1,"两行\r\n""quoted""\n\nend",0.5\r', 'b,2,"one\ntwo",0.9', 'b,3,x,0.9,long'],
  ],
};

const FIXTURES = new URL('../../../fixtures/', import.meta.url);
const CASES = new URL('../../../cases/misread/', import.meta.url);
const AGENT_LOGS = [
  'claude-stream-json.jsonl',
  'codex-rollout.jsonl',
  'dify-run.jsonl',
  'forked-session.jsonl',
  'langsmith-runs-v2.jsonl',
  'otel-content-in-logs.jsonl',
  'queued-command.jsonl',
];

function oneToALine(text) {
  try {
    const whole = JSON.parse(text);
    return [whole.data?.length ? whole.data : whole].flat().map((item) => JSON.stringify(item));
  } catch {
    return text.trimEnd().split('\n');
  }
}

/** Every format, as `{ name, opening, rest }`. */
export function logsOfEveryFormat() {
  const fixtures = readdirSync(FIXTURES).map((name) => [
    name,
    readFileSync(new URL(name, FIXTURES), 'utf8'),
  ]);
  const inLines = fixtures
    .filter(([name]) => !name.endsWith('.txt'))
    .map(([name, text]) => [name, oneToALine(text)])
    .map(([name, lines]) => {
      const telling = lines.findIndex(
        (line) => detectFormat([JSON.parse(line)]).name !== 'inquest',
      );
      return [name, [times(20, () => lines[telling]), lines.toSpliced(telling, 1)]];
    });
  const agents = AGENT_LOGS.map((name) => [
    name,
    [[], [readFileSync(new URL(name, CASES), 'utf8')]],
  ]);
  const asWritten = fixtures
    .filter(([name]) => !name.endsWith('.jsonl'))
    .map(([name, text]) => [`whole-${name}`, [[], [text]]]);
  return [...Object.entries(WRITTEN), ...inLines, ...asWritten, ...agents].map(
    ([name, [opening, rest]]) => ({
      name,
      opening: asLines(opening),
      rest: asLines(rest),
    }),
  );
}
