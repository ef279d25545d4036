import type { JsonObject } from '../../../../shared/base/json.ts';
import { message } from '../../../../shared/i18n/message.ts';
import { readText } from '../../../../shared/model/events/values.ts';
import { objectOr } from '../../../common/chat-message.ts';
import type { Format, FormatSource, SplitOutput } from '../../../common/format.ts';
import { isMessage } from '../../../common/messages/read-messages.ts';
import type { SourceValue } from '../../../read/values.ts';
import { assembleSession } from './assemble.ts';
import { isEnding, isQueued, speaks, SUB_AGENT_METADATA } from './entries.ts';
import { Forks } from './forks.ts';

const META_KEYS = new Set(['agentType', 'description', 'worktreePath']);

function isEntry(value: JsonObject): boolean {
  if (speaks(value))
    return (
      ('uuid' in value && ('sessionId' in value || isMessage(value.message))) ||
      ('parent_tool_use_id' in value && 'session_id' in value)
    );
  // A long session can open with many lines of bookkeeping.
  if (value.type === 'system')
    return 'subtype' in value && 'session_id' in value && 'uuid' in value;
  if (value.type === 'summary') return 'leafUuid' in value;
  return value.type === 'file-history-snapshot' || (isEnding(value) && 'num_turns' in value);
}

/** The `.meta.json` beside a sub-agent's file. It names no session, so it is stored when that file is read. */
function describesSubAgent(value: JsonObject): boolean {
  if (typeof value.agentType !== 'string' || 'type' in value) return false;
  const keys = Object.keys(value);
  return (
    keys.some((key) => key === 'toolUseId' || key === 'spawnDepth') ||
    keys.every((key) => META_KEYS.has(key))
  );
}

async function storeMetadata(
  source: FormatSource,
  { value, line }: SourceValue,
  taskId: string,
  output: SplitOutput,
): Promise<void> {
  const metadata = await source.metadata();
  if (!metadata.toolUseId || !value.agentId) return;
  const text = JSON.stringify({ ...metadata, type: SUB_AGENT_METADATA, agentId: value.agentId });
  output.record({ taskId, line, text });
}

/** Claude Code's session logs. Its SDK streams the same entries with `session_id`. */
export const claudeCode: Format = {
  name: 'coding-agent',
  detect: (values) =>
    values.some(isEntry) || (values.length === 1 && values.every(describesSubAgent)),
  open(source) {
    let taskId = source.baseName;
    const forks = new Forks(source);
    return {
      split(item, output) {
        const { value, line, text } = item;
        const type = readText(value.type);
        if (describesSubAgent(value)) return output.skip('sub-agent metadata');
        if (!type) return output.reject(item, message('chats.no-type'));
        const holdsStep = speaks(value) || isQueued(value) || isEnding(value);
        if (!holdsStep) output.skip(type);
        else if (speaks(value) && !isMessage(value.message))
          return output.reject(item, message('chats.no-message'));
        taskId = readText(value.sessionId ?? value.session_id) ?? taskId;
        // An entry that is no step is still kept if it is a link in the chain of parents.
        if (!holdsStep && !(value.uuid && 'parentUuid' in value)) return;
        const store = () => output.record({ taskId, line, text });
        const opensSubAgent = value.isSidechain === true && value.parentUuid === null;
        const before =
          forks.note(item, taskId, output) ??
          (opensSubAgent ? storeMetadata(source, item, taskId, output) : undefined);
        return before?.then(store) ?? store();
      },
    };
  },
  condense(entry) {
    // It repeats the tool's result, and only the id of a sub-agent is read from it.
    entry.toolUseResult &&= { agentId: objectOr(entry.toolUseResult).agentId };
  },
  assemble: assembleSession,
};
