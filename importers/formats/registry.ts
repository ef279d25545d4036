import type { JsonObject } from '../../shared/base/json.ts';
import { readEvent } from '../../shared/model/events/read-event.ts';
import { chat } from './chat/chat.ts';
import { CODING_AGENTS } from './coding-agents/index.ts';
import { flatSpans } from './opentelemetry/flat-spans.ts';
import type { Format } from '../common/format.ts';
import { FRAMEWORKS } from './frameworks/index.ts';
import { inquest } from './inquest/inquest.ts';
import { jaeger } from './opentelemetry/jaeger.ts';
import { langfuse } from './tracing-products/langfuse/langfuse.ts';
import { langsmith } from './tracing-products/langsmith/langsmith.ts';
import { mlflow } from './tracing-products/mlflow.ts';
import { openaiAgents } from './tracing-products/openai-agents.ts';
import { otelSdk } from './opentelemetry/otel-sdk/otel-sdk.ts';
import { otlp } from './opentelemetry/otlp/otlp.ts';
import { phoenix } from './opentelemetry/phoenix.ts';
import { taskFile } from './inquest/task-file.ts';
import { zipkin } from './opentelemetry/zipkin.ts';

/** The first that recognises a source reads it. */
const FORMATS: Format[] = [
  taskFile,
  inquest,
  langfuse,
  langsmith,
  mlflow,
  openaiAgents,
  otlp,
  jaeger,
  phoenix,
  otelSdk,
  zipkin,
  flatSpans,
  ...CODING_AGENTS,
  ...FRAMEWORKS,
  // Last, since the records of many other formats carry messages.
  chat,
];

/** These are told by a few everyday keys, which a log of plain events may have besides its own. */
const TOLD_BY_FEW_KEYS = new Set([zipkin, flatSpans, ...CODING_AGENTS, ...FRAMEWORKS]);

export const DOCUMENT_SHAPES = FORMATS.flatMap((format) =>
  (format.documents ?? []).map((shape) => ({
    ...shape,
    isOne: (value: JsonObject) => format.detect([value]),
  })),
);

/** No record of those formats has an output beside a task, a name, an agent or a confidence. */
function isFullEvent(value: JsonObject): boolean {
  const { event, taskId } = readEvent(value, { scale: 'percent' });
  const { output, name, agent, confidence } = event;
  return output !== undefined && (taskId ?? name ?? agent ?? confidence) !== undefined;
}

export function detectFormat(values: JsonObject[]): Format {
  const yields = (format: Format) =>
    TOLD_BY_FEW_KEYS.has(format) && values.filter(isFullEvent).length * 2 > values.length;
  return FORMATS.find((format) => format.detect(values) && !yields(format)) ?? inquest;
}

export function formatClaiming(head: Uint8Array): Format | undefined {
  return FORMATS.find((format) => format.binary?.claims(head));
}

export function formatClaimingArchive(paths: string[]): Format | undefined {
  return FORMATS.find((format) => format.archive?.claims(paths));
}

export function formatNamed(name: string): Format | undefined {
  return FORMATS.find((format) => format.name === name);
}
