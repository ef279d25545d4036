import { hash } from 'node:crypto';

export const FIRST_START = Date.UTC(2025, 2, 1, 9);
export const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

const hex = (text, length) => hash('md5', text).slice(0, length);
export const traceIdOf = (name) => hex(name, 32);

/** An event of Inquest's own format as a span, whose attributes say the same. */
export function spanOfEvent(
  { task_id: task, name, input, output, timestamp, ...keys },
  start = Date.parse(timestamp),
) {
  return {
    trace: traceIdOf(task),
    id: hex(`${task} ${keys.event_id}`, 16),
    name: name ?? keys.event_id,
    start,
    end: start + 500,
    input,
    output,
    attributes: Object.fromEntries(
      Object.entries(keys).flatMap(([key, value]) =>
        value === null ? [] : [[`inquest.${key}`, value]],
      ),
    ),
  };
}

/** An invented claim: a look-up, a guess at 50%, a decision and an outcome. Most launder the guess. */
export function claimSpans(number, start = FIRST_START + number * 47 * MINUTE) {
  const events = [
    {
      event_id: 'lookup',
      name: 'Look up the policy',
      kind: 'tool',
      output: `Policy P-${number} covers it`,
    },
    {
      event_id: 'guess',
      name: 'Classify',
      parent_id: 'lookup',
      agent: 'scout',
      confidence: 0.5,
      output: 'injury',
    },
    {
      event_id: 'decide',
      name: 'Decide',
      parent_id: 'guess',
      agent: 'judge',
      kind: 'decision',
      confidence: number % 4 ? 0.9 : 0.55,
      output: 'pay',
    },
    {
      event_id: 'end',
      name: 'Settled',
      parent_id: 'decide',
      kind: 'outcome',
      correct: number % 3 > 0,
    },
  ];
  const run = {
    task_id: `claim-${number}`,
    version: `v${number % 2}`,
    ...(number % 5 < 3 && { item_id: `item-${number % 7}` }),
  };
  return events.map((event, step) => spanOfEvent({ ...run, ...event }, start + step * 1000));
}

export const claims = (count) =>
  Array.from({ length: count }, (_, number) => claimSpans(number)).flat();

/** The forecasts have no times, so these are invented. Each trace has minutes of its own. */
export function forecastSpans(events) {
  return [...Map.groupBy(events, ({ task_id }) => task_id).values()].flatMap((own, task) =>
    own.map((event, step) => spanOfEvent(event, FIRST_START + task * 23 * MINUTE + step * 9000)),
  );
}

/** A run of tau-bench as a tracer would have it: each model call resends the history. The times are invented. */
export function tauBenchSpans({ task_id: item, trial, traj: messages, reward }, index) {
  const [name, began] = [`airline-${item}-${trial}`, FIRST_START + index * 3 * HOUR];
  const [trace, root] = [traceIdOf(name), hex(name, 16)];
  const at = (step) => ({
    trace,
    id: hex(`${name} ${step}`, 16),
    parent: root,
    start: began + step * 4000,
    end: began + step * 4000 + 3000,
  });
  const calls = new Map();
  const inside = messages.flatMap((message, step) => {
    for (const call of message.tool_calls ?? []) calls.set(call.id, call.function);
    if (message.role === 'assistant')
      return {
        ...at(step),
        type: 'GENERATION',
        name: 'chat',
        input: { messages: messages.slice(0, step) },
        output: message,
      };
    if (message.role !== 'tool') return [];
    const { arguments: input } = calls.get(message.tool_call_id);
    const failure = message.content.startsWith('Error') ? message.content : undefined;
    return {
      ...at(step),
      type: 'TOOL',
      name: message.name,
      input,
      output: message.content || undefined,
      failure,
    };
  });
  const end = at(messages.length);
  return [
    {
      trace,
      id: root,
      type: 'AGENT',
      name: 'airline agent',
      start: began,
      end: end.end,
      input: messages[1].content,
      attributes: { 'inquest.item_id': `airline-${item}` },
    },
    ...inside,
    {
      ...end,
      name: 'Graded',
      attributes: { 'inquest.kind': 'outcome', 'inquest.correct': reward === 1 },
    },
  ];
}
