import type { LabelledStep } from '../../analysis/steps/labelled-step.ts';
import { scoresOf } from '../../analysis/steps/outcome.ts';
import { isCall } from '../../analysis/checks/calls.ts';
import { expectedTools } from '../../task/differences/calls.ts';
import { isJsonObject, type Json, type JsonObject } from '../../base/json.ts';

/** A step that is named by a phrase may be named after its case. */
const IDENTIFIER = /^[a-z][\w.-]{0,127}$/i;
const TOOL_KEY = /(?:name|^tool|^function)$/i;
const ROLE = /^(?:system|developer|user|human|assistant|ai|model|tool|function)$/;
const CALL_ID_KEY = /^(?:tool_?(?:call|use)_?id)$/i;
const CALL_TYPE = /^(?:function|function_call|tool_call|tool_use)$/;

export function isRole(key: string, value: Json, container: JsonObject): boolean {
  if (key !== 'role' || typeof value !== 'string' || !ROLE.test(value)) return false;
  return ['content', 'text', 'parts', 'tool_calls'].some((other) => other in container);
}

/** Tells the log's own structure from its data, where a payload holds messages, calls or scores. */
export class Structure {
  private readonly tools: Set<string>;
  private readonly scores: Set<string>;

  constructor(steps: readonly LabelledStep[]) {
    // A scratchpad and a final answer are tools too.
    const called = steps.filter(
      (step) => isCall(step) || step.kind === 'check' || step.kind === 'output',
    );
    const names = [...called.flatMap(({ event }) => event.name ?? []), ...expectedTools(steps)];
    this.tools = new Set(names.filter((name) => IDENTIFIER.test(name)));
    this.scores = new Set(scoresOf(steps).keys());
  }

  isTool(name: string): boolean {
    return this.tools.has(name);
  }

  /** `container` is the object that has this key, where one is known. */
  includes(key: string, value: Json, container: JsonObject = {}): boolean {
    if (typeof value !== 'string') return false;
    if (CALL_ID_KEY.test(key) || (TOOL_KEY.test(key) && this.isTool(value))) return true;
    const isCalling = typeof container.type === 'string' && CALL_TYPE.test(container.type);
    switch (key) {
      case 'role':
        return isRole(key, value, container);
      case 'id':
      case 'call_id':
      case 'type':
        return isCalling;
      case 'name':
        return (
          isCalling ||
          (this.scores.has(value) && 'value' in container) ||
          (IDENTIFIER.test(value) && isAboutTool(container))
        );
      default:
        return false;
    }
  }
}

/** A call, its result, or a tool's definition. */
function isAboutTool(container: JsonObject): boolean {
  const schema = container.parameters ?? container.input_schema ?? container.inputSchema;
  if (isJsonObject(schema) && schema.type === 'object') return true;
  return (
    ('id' in container && 'arguments' in container) ||
    ('call_id' in container && 'content' in container)
  );
}
