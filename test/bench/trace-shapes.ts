// Runs of an agent as real logs write them. In all but the last, each model call resends the history.
import { sized } from '../unit/importers/formats/protobuf.ts';
import { inventor } from './agent-runs.ts';

const START_SECONDS = Date.parse('2025-03-01T09:00:00Z') / 1000;
const SERVICE = 'agent';

const hex = (number, digits) => number.toString(16).padStart(digits, '0');
const timeAt = (seconds) => new Date((START_SECONDS + seconds) * 1000).toISOString();

function inParts({ role, content, tool_calls: calls, tool_call_id: id }) {
  if (role === 'tool')
    return { role, parts: [{ type: 'tool_call_response', id, response: content }] };
  const asked = (calls ?? []).map(({ id, function: { name, arguments: input } }) => ({
    type: 'tool_call',
    id,
    name,
    arguments: JSON.parse(input),
  }));
  return { role, parts: [...(content ? [{ type: 'text', content }] : []), ...asked] };
}

/** Each reply and each tool result, with the messages before it. */
function* stepsOf(messages) {
  for (const [index, message] of messages.entries()) {
    const before = messages.slice(0, index);
    if (message.role === 'assistant') yield { index, message, before };
    if (message.role !== 'tool') continue;
    const calls = before.findLast(({ role }) => role === 'assistant').tool_calls;
    yield { index, message, call: calls.find(({ id }) => id === message.tool_call_id).function };
  }
}

/** By OpenTelemetry's GenAI conventions, in the order in which they end. Times are in seconds. */
export function* genAiSpans(messages, trace = 1) {
  const span = (id, operation, subject, attributes) => ({
    traceId: hex(trace, 32),
    id: hex(id, 16),
    parentId: id === 1 ? undefined : hex(1, 16),
    name: `${operation} ${subject}`,
    start: START_SECONDS + 2 * id,
    end: START_SECONDS + 2 * (id === 1 ? messages.length + 2 : id) + 1,
    attributes: { 'gen_ai.operation.name': operation, ...attributes },
  });
  const written = messages.map((message) => JSON.stringify(inParts(message)));
  for (const { index, message, call } of stepsOf(messages))
    yield call
      ? span(index + 2, 'execute_tool', call.name, {
          'gen_ai.tool.name': call.name,
          'gen_ai.tool.call.id': message.tool_call_id,
          'gen_ai.tool.call.arguments': call.arguments,
          'gen_ai.tool.call.result': message.content,
        })
      : span(index + 2, 'chat', 'model', {
          'gen_ai.input.messages': `[${written.slice(0, index).join()}]`,
          'gen_ai.output.messages': `[${written[index]}]`,
        });
  yield span(1, 'invoke_agent', SERVICE, {});
}

export function otlpJson(spans) {
  const pairs = (attributes) =>
    Object.entries(attributes).map(([key, stringValue]) => ({ key, value: { stringValue } }));
  const written = spans.map(({ traceId, id, parentId, name, start, end, attributes }) => ({
    traceId,
    spanId: id,
    parentSpanId: parentId,
    name,
    startTimeUnixNano: `${start}000000000`,
    endTimeUnixNano: `${end}000000000`,
    attributes: pairs(attributes),
  }));
  const resource = { attributes: pairs({ 'service.name': SERVICE }) };
  return JSON.stringify({ resourceSpans: [{ resource, scopeSpans: [{ spans: written }] }] });
}

export function otlpProtobuf(spans) {
  const pair = (number, key, value) => sized(number, sized(1, key), sized(2, sized(1, value)));
  const bytes = (number, id) => (id ? sized(number, Buffer.from(id, 'hex')) : []);
  function time(number, seconds) {
    const field = Buffer.alloc(9, (number << 3) | 1);
    field.writeBigUInt64LE(BigInt(seconds) * 10n ** 9n, 1);
    return field;
  }
  const written = spans.map(({ traceId, id, parentId, name, start, end, attributes }) =>
    sized(
      2,
      ...[bytes(1, traceId), bytes(2, id), bytes(4, parentId), sized(5, name)],
      ...[time(7, start), time(8, end)],
      ...Object.entries(attributes).map(([key, value]) => pair(9, key, value)),
    ),
  );
  return sized(1, sized(1, pair(1, 'service.name', SERVICE)), sized(2, ...written));
}

export function zipkinJson(spans) {
  return JSON.stringify(
    spans.map(({ start, end, attributes, ...named }) => ({
      ...named,
      timestamp: start * 1e6,
      duration: (end - start) * 1e6,
      localEndpoint: { serviceName: SERVICE },
      tags: attributes,
    })),
  );
}

export const otlpLines = (messages) => genAiSpans(messages).map((span) => otlpJson([span]));

export function* requestLines(messages) {
  for (const { index, message, before } of stepsOf(messages)) {
    if (!before) continue;
    const response = { id: `r${index}`, object: 'chat.completion', choices: [{ message }] };
    yield JSON.stringify({ request: { model: 'model', messages: before }, response });
  }
}

export function* langfuseLines(messages) {
  const row = (id, start, end, rest) =>
    JSON.stringify({
      id,
      traceId: 'trace',
      projectId: 'project',
      parentObservationId: id === 'root' ? null : 'root',
      startTime: timeAt(start),
      endTime: timeAt(end),
      ...rest,
    });
  yield row('root', 0, 2 * messages.length + 2, { type: 'AGENT', name: SERVICE });
  for (const { index, message, before, call } of stepsOf(messages)) {
    const content = call
      ? { type: 'TOOL', name: call.name, input: call.arguments, output: message.content }
      : { type: 'GENERATION', name: 'chat', input: before, output: message };
    yield row(`step-${index}`, 2 * index + 1, 2 * index + 2, content);
  }
}

/** A session of Claude Code. Each result, of 8 kB or in one call of 100 a picture, is written twice. */
export function* codingSessionLines(entries) {
  const { pick, repeat, text, code } = inventor(3);
  const entry = (index, role, content, rest) =>
    JSON.stringify({
      parentUuid: index === 0 ? null : `entry-${index - 1}`,
      sessionId: 'session',
      type: role,
      message: { id: role === 'user' ? undefined : `message-${index}`, role, content },
      uuid: `entry-${index}`,
      timestamp: timeAt(index),
      ...rest,
    });
  function picture() {
    const data = repeat(300, () => code(1000)).join('');
    return [{ type: 'image', source: { type: 'base64', media_type: 'image/png', data } }];
  }
  for (let index = 0; index < entries; index += 2) {
    if (index % 40 === 0) {
      yield entry(index, 'user', text(200));
      yield entry(index + 1, 'assistant', [{ type: 'text', text: text(300) }]);
      continue;
    }
    const [id, input] = [`call-${index}`, { file_path: `/src/file${index}.py` }];
    const call = { type: 'tool_use', id, name: pick(['Read', 'Bash', 'Grep']), input };
    yield entry(index, 'assistant', [{ type: 'text', text: text(150) }, call]);
    const content = index % 200 === 2 ? picture() : text(8500);
    const result = { type: 'tool_result', tool_use_id: id, content };
    yield entry(index + 1, 'user', [result], { toolUseResult: { stdout: content } });
  }
}
