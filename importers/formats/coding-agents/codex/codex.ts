import { isJsonObject, type JsonObject } from '../../../../shared/base/json.ts';
import { readText } from '../../../../shared/model/events/values.ts';
import { message } from '../../../../shared/i18n/message.ts';
import type { Format } from '../../../common/format.ts';
import { assembleCodex } from './assemble.ts';
import { isExecEvent, readLine } from './lines.ts';

const ROLLOUT_TYPES = new Set<unknown>(['session_meta', 'response_item', 'event_msg']);

function isCodex(value: JsonObject): boolean {
  if (ROLLOUT_TYPES.has(value.type)) return isJsonObject(value.payload);
  if (value.type === 'thread.started') return 'thread_id' in value;
  return value.type === 'item.completed' && isJsonObject(value.item);
}

/** The first rollouts had a bare header, then bare items. */
function isEarlyRollout([header = {}, ...rest]: JsonObject[]): boolean {
  return 'instructions' in header && rest.some((value) => value.record_type === 'state');
}

/** Codex's rollouts, and what `codex exec --json` prints. */
export const codex: Format = {
  name: 'codex',
  detect: (values) => values.some(isCodex) || isEarlyRollout(values),
  open({ baseName }) {
    let taskId = baseName;
    let afterHeader = false;
    /** A fork repeats the headers of the sessions that it came from. */
    let sources = new Set<string | undefined>();
    return {
      split(item, output) {
        const { value, line, text } = item;
        const { type, role, body } = readLine(value);
        if (!type) return output.reject(item, message('chats.no-type'));
        const id = role === 'header' ? readText(body.id ?? body.thread_id) : undefined;
        const isRepeat = afterHeader && !isExecEvent(value);
        afterHeader = role === 'header';
        if (id && (isRepeat || sources.has(id))) {
          sources.add(id);
          return output.skip(type);
        }
        if (id) [taskId, sources] = [id, new Set([id, readText(body.forked_from_id)])];
        if (role) output.record({ taskId, line, text, anonymous: !('timestamp' in value) });
        else output.skip(type);
      },
    };
  },
  assemble: assembleCodex,
};
