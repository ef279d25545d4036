import { isUtf8 } from 'node:buffer';
import { isJsonObject, type Json, type JsonObject } from '../../../../shared/base/json.ts';
import { readText } from '../../../../shared/model/events/values.ts';
import { objectOr, objectsIn } from '../../../common/chat-message.ts';

const PHASES = [
  'orchestrationTrace',
  'preProcessingTrace',
  'postProcessingTrace',
  'routingClassifierTrace',
  'customOrchestrationTrace',
  'guardrailTrace',
  'failureTrace',
];
/** How Python prints bytes. */
const PRINTED_BYTES = /^b(['"])([^]*)\1$/;
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r' };

export interface Trace {
  /** What stands around it: the session, the time and the agent. */
  part: JsonObject;
  phase: string;
  body: JsonObject;
  collaborator: string | undefined;
}

/** Programs save the whole event, its `trace`, or the `trace` inside that. */
export function traceIn(value: JsonObject): Trace | undefined {
  const outer = objectOr(value.trace);
  const part = isJsonObject(outer.trace) ? outer : value;
  const phases = objectOr(part.trace ?? part);
  const phase = PHASES.find((name) => isJsonObject(phases[name]));
  if (!phase) return undefined;
  const callers = objectsIn(part.callerChain).length;
  const collaborator = readText(part.collaboratorName ?? (callers > 1 ? part.agentId : undefined));
  return { part, phase, body: objectOr(phases[phase]), collaborator };
}

export function exceptionIn(value: JsonObject): string | undefined {
  const name = Object.keys(value).find((key) => key.endsWith('Exception'));
  return name && (readText(objectOr(value[name]).message) ?? name);
}

/** JSON has no bytes, so each program writes a chunk's in its own way. */
export function chunkBytes(written: Json | undefined): Buffer {
  if (typeof written !== 'string') {
    const bytes = Object.values(objectOr(written).data ?? written ?? {});
    return Buffer.from(bytes.filter((byte) => typeof byte === 'number'));
  }
  const printed = PRINTED_BYTES.exec(written)?.[2];
  if (printed !== undefined) {
    const text = printed.replace(/\\(?:x([\da-f]{2})|(.))/g, (_all, code?: string, mark = '') =>
      code ? String.fromCharCode(parseInt(code, 16)) : (ESCAPES[mark as string] ?? String(mark)),
    );
    return Buffer.from(text, 'latin1');
  }
  const bytes = Buffer.from(written, 'base64');
  return bytes.toString('base64') === written && isUtf8(bytes) ? bytes : Buffer.from(written);
}
