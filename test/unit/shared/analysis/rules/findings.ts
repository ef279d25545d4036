import { chat } from '../../task/transcript/chats.ts';

export const ofRule = (rule, { findings }) => findings.filter((finding) => finding.rule === rule);

/** A rule's findings in an invented conversation. */
export const finderOf =
  (rule) =>
  async (...turns) =>
    ofRule(rule, (await chat(...turns)).task);

/** An invented OpenInference trace: one agent's span around its models' and tools' spans. */
export function traceOf(request, answer, parts) {
  const span = (index, name, kind, input, output, more = {}) => ({
    traceId: 'a'.repeat(32),
    spanId: String(index + 1).padStart(16, '0'),
    name,
    startTimeUnixNano: `${1_900_000_000 + index}000000000`,
    endTimeUnixNano: `${1_900_000_000 + (index || 99)}500000000`,
    attributes: Object.entries({
      'openinference.span.kind': kind,
      'input.value': input,
      'output.value': output,
      ...(kind === 'LLM' && { 'llm.model_name': 'invented' }),
    }).map(([key, stringValue]) => ({ key, value: { stringValue } })),
    ...(index > 0 && { parentSpanId: '1'.padStart(16, '0') }),
    ...more,
  });
  const inner = parts.map(({ tool, input, fails, says }, index) =>
    tool
      ? span(index + 1, tool, 'TOOL', JSON.stringify(input), 'ok', fails && { status: { code: 2 } })
      : span(index + 1, 'model', 'LLM', request, says),
  );
  const spans = [span(0, 'desk', 'AGENT', request, answer), ...inner];
  return JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans }] }] });
}
