import type { JsonObject } from '../../../shared/base/json.ts';
import { type Message, message } from '../../../shared/i18n/message.ts';
import { formatName } from '../../../shared/model/imports/report.ts';
import { objectsIn } from '../../common/chat-message.ts';
import type { Format } from '../../common/format.ts';
import { inquest } from '../../formats/inquest/inquest.ts';
import { detectFormat } from '../../formats/registry.ts';

/** Tools whose logs have no reader, by keys that their records all have. */
const UNREAD_TOOLS: [tool: string, keys: string[]][] = [
  ['Braintrust', ['root_span_id', 'span_attributes']],
  ['W&B Weave', ['op_name', 'started_at']],
  ['promptfoo', ['gradingResult']],
  ['promptfoo', ['evalId', 'results']],
  ['Cline', ['ts', 'type', 'say']],
  ['ChatGPT', ['mapping', 'current_node']],
  ['Claude.ai', ['uuid', 'chat_messages']],
  ['LangGraph', ['channel_values', 'versions_seen']],
  ['smolagents', ['step_number', 'model_output']],
  ['opencode', ['sessionID', 'part']],
  ['Cursor', ['call_id', 'tool_call', 'subtype']],
];
const LOOKED_AT = 20;

/** The name of the format that recognises these records, if another does. */
function formatOf(records: JsonObject[], readAs = inquest): Message | undefined {
  const format = detectFormat(records.slice(0, LOOKED_AT));
  return format === inquest || format === readAs ? undefined : formatName(format.name);
}

/** Says which tool or format these records are from, if not the one that they were read as. */
export function otherSourceOf(records: JsonObject[], readAs: Format): Message | undefined {
  const sample = records.slice(0, LOOKED_AT);
  for (const [tool, keys] of UNREAD_TOOLS) {
    if (sample.some((record) => keys.every((key) => key in record)))
      return message('guard.unread-tool', { tool });
  }
  const format = formatOf(records.slice(-LOOKED_AT), readAs);
  return format && message('guard.mixed', { format });
}

/** Says which tool wrote records that are not plain events, or where a known format lies inside them. */
export function likelySourceOf(records: JsonObject[]): Message | undefined {
  const source = otherSourceOf(records, inquest);
  if (source) return source;
  const sample = records.slice(0, LOOKED_AT);
  for (const key of Object.keys(sample[0] ?? {}).slice(0, LOOKED_AT)) {
    const inner = sample.flatMap((record) => objectsIn(record[key]).slice(0, LOOKED_AT));
    const nested = formatOf(inner);
    if (nested) return message('guard.nested', { key, format: nested });
  }
  return undefined;
}
