// Invented, seeded events for the benchmark.
import { closeSync, openSync, writeSync } from 'node:fs';

export const EVENT_BYTES = 550;
export const STEPS_A_TASK = 20;
export const SHAPES = ['chain', 'fan', 'tree', 'ladder'];

const START = Date.parse('2025-03-01T09:00:00Z');
const WORDS = 50_000;
const TREE_BRANCHING = 4;
const DEBATERS = 3;

export function seeded(seed) {
  return () => (seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
}

/** Fills the event's input with words, skewed as a language's are, up to the event's size. */
function padded(event, random) {
  const room = EVENT_BYTES - JSON.stringify({ ...event, input: '' }).length;
  let input = '';
  while (input.length < room)
    input += `${(Math.floor(random() ** 4 * WORDS) * 7919 + 5000).toString(36)} `;
  return JSON.stringify({ ...event, input: input.slice(0, Math.max(0, room)) });
}

const timeAt = (ms) => new Date(START + ms).toISOString();
const confidence = (random, least) => Math.round(100 * (least + random() * (0.99 - least))) / 100;

/** One step of a pipeline with look-ups, reasoning, a decision, a review and an outcome. */
function pipelineStep(task, step, random) {
  const event = {
    task_id: `task-${task}`,
    event_id: `step-${step}`,
    parent_id:
      step === 0
        ? null
        : step % 5 === 4
          ? [`step-${step - 2}`, `step-${step - 1}`]
          : `step-${step - 1}`,
    timestamp: timeAt(task * 60_000 + step * 1000),
    agent: `Agent ${step % 6}`,
    name: `Step ${step}`,
  };
  const fields = {
    claim_type: step > 8 && task % 7 === 0 ? 'ordinary' : 'injury',
    region: task % 9 ? '普通理赔' : '十级伤残',
  };
  if (step === 0)
    return {
      ...event,
      kind: 'input',
      output: `Claim ${task}`,
      fields,
      item_id: `item-${task >> 2}`,
      version: `v${task % 2}`,
    };
  if (step === 17)
    return {
      ...event,
      kind: 'decision',
      output: random() < 0.8 ? 'pay' : 'deny',
      confidence: confidence(random, 0.7),
      fields,
    };
  if (step === 18)
    return {
      ...event,
      kind: 'review',
      reviewer: `Reviewer ${task % 11}`,
      human_action: random() < 0.9 ? 'approve' : 'reject',
      review_seconds: Math.ceil(random() * 90),
    };
  if (step === 19) return { ...event, kind: 'outcome', correct: random() < 0.85 };
  if (step % 3 === 1)
    return {
      ...event,
      kind: 'tool',
      evidence: [{ id: `record-${step}`, text: `Record ${step} of claim ${task}` }],
    };
  return {
    ...event,
    kind: 'reasoning',
    output: `Conclusion ${step}`,
    confidence: confidence(random, 0.78),
  };
}

/** Tasks of 20 steps. `interleaved` gives every task's first step, then every task's second, and so on. */
export function* fleetLines(events, { interleaved = false } = {}) {
  const random = seeded(1);
  const tasks = Math.ceil(events / STEPS_A_TASK);
  for (let n = 0; n < tasks * STEPS_A_TASK; n++) {
    const [task, step] = interleaved
      ? [n % tasks, Math.floor(n / tasks)]
      : [Math.floor(n / STEPS_A_TASK), n % STEPS_A_TASK];
    yield padded(pipelineStep(task, step, random), random);
  }
}

const id = (step) => `s${step}`;
const STRUCTURES = {
  chain: (step) => ({ parent_id: step > 0 ? id(step - 1) : null }),
  fan: (step, steps) => ({
    parent_id:
      step === 0
        ? null
        : step < steps - 1
          ? id(0)
          : Array.from({ length: steps - 2 }, (_, n) => id(n + 1)),
  }),
  tree: (step) => ({
    container_id: step > 0 ? id(Math.floor((step - 1) / TREE_BRANCHING)) : undefined,
  }),
  ladder(step) {
    const round = Math.floor(step / DEBATERS);
    const earlier = Array.from({ length: round > 0 ? DEBATERS : 0 }, (_, n) =>
      id((round - 1) * DEBATERS + ((step + n) % DEBATERS)),
    );
    return { parent_id: earlier, agent: `Debater ${step % DEBATERS}`, about: ['cause'] };
  },
};

/** One task, named after its shape, with one doubt laundered half-way through where nothing answers it. */
export function* taskLines(shape, steps, { evidence = false } = {}) {
  const random = seeded(2);
  for (let step = 0; step < steps; step++) {
    yield padded(
      {
        task_id: `${shape}-${steps}${evidence ? '-evidence' : ''}`,
        event_id: id(step),
        timestamp: timeAt(step * 1000),
        name: ['Plan', 'Search', 'Read', 'Weigh'][step % 4],
        output: `Result ${step}`,
        confidence: step === steps >> 1 ? 0.4 : confidence(random, 0.9),
        evidence: evidence ? [{ id: `item-${step}`, text: `Item ${step}` }] : undefined,
        ...STRUCTURES[shape](step, steps),
      },
      random,
    );
  }
}

/** As JSON Lines, or as one JSON array. */
export function writeLines(path, lines, { array = false } = {}) {
  const file = openSync(path, 'w');
  let [pending, separator] = [array ? '[' : '', ''];
  for (const line of lines) {
    pending += separator + line;
    separator = array ? ',' : '\n';
    if (pending.length < 2 ** 20) continue;
    writeSync(file, pending);
    pending = '';
  }
  writeSync(file, pending + (array ? ']' : '\n'));
  closeSync(file);
  return path;
}

/**
 * One conversation in OpenAI's format. In each round of five steps the user names a customer, the
 * agent lists their orders, quotes one, and refunds it; every tenth refund fails.
 */
export function conversationLine(steps: number) {
  const random = seeded(3);
  const messages: object[] = [];
  function call(id, name, input, output) {
    const made = { id, type: 'function', function: { name, arguments: JSON.stringify(input) } };
    messages.push(
      { role: 'assistant', tool_calls: [made] },
      { role: 'tool', tool_call_id: id, content: output },
    );
  }
  for (let round = 0; round < steps / 5; round++) {
    const customer = `CUS-${10_000 + round}`;
    const orders = Array.from({ length: 12 }, (_, n) => ({
      order_id: `ORD-${round}-${100 + n}`,
      item: `Invented item ${n}`,
      total: Math.round(random() * 90_000) / 100,
      delivered: timeAt(n * 86_400_000).slice(0, 10),
      address: { city: 'Exampleton', street: `${n + 1} Sample Street` },
    }));
    const { order_id, total } = orders[round % orders.length];
    messages.push({ role: 'user', content: `Please refund the last order of ${customer}.` });
    call(`list-${round}`, 'list_orders', { customer_id: customer }, JSON.stringify(orders));
    messages.push(
      {
        role: 'assistant',
        content: `I found this:\n\n- Order **${order_id}**\n- Total: $${total}\n\nShall I refund it?`,
      },
      { role: 'user', content: 'Yes, go ahead.' },
    );
    const result =
      round % 10 === 9 ? 'Error: the card has expired' : `{"refund_id": "REF-${20_000 + round}"}`;
    call(`refund-${round}`, 'refund_order', { order_id, amount: total }, result);
  }
  return JSON.stringify({ task_id: `conversation-${steps}`, messages });
}
