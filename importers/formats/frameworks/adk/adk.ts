import type { JsonObject } from '../../../../shared/base/json.ts';
import { message } from '../../../../shared/i18n/message.ts';
import { member } from '../../../../shared/model/events/record-keys.ts';
import { readText } from '../../../../shared/model/events/values.ts';
import { objectOr, objectsIn } from '../../../common/chat-message.ts';
import type { Format, SplitOutput } from '../../../common/format.ts';
import { LooseTasks } from '../../../common/loose-tasks.ts';
import type { SourceValue } from '../../../read/values.ts';
import { assembleEvents } from './assemble.ts';
import { failureOf, messagesOf } from './event.ts';

function isEvent(value: JsonObject): boolean {
  if (typeof value.author !== 'string' || !('invocation_id' in value || 'invocationId' in value))
    return false;
  return 'actions' in value || 'parts' in objectOr(value.content);
}

function isSession(value: JsonObject): boolean {
  if (!Array.isArray(value.events) || !(value.app_name ?? value.appName)) return false;
  return value.events.length === 0 ? 'state' in value : objectsIn(value.events).some(isEvent);
}

function addEvent(taskId: string, item: SourceValue, output: SplitOutput): void {
  const { value, line, text } = item;
  if (value.partial === true) output.skip('partial');
  else if (messagesOf(value).length > 0 || failureOf(value))
    output.record({ taskId, line, text, anonymous: !value.id });
  else if (member(objectOr(value.actions), 'compaction')) output.skip('compaction');
  else if (value.author) output.skip('actions');
  else output.reject(item, message('frameworks.not-adk-event'));
}

/** Google's Agent Development Kit. Each event is stored alone, so that a session can be exported again. */
export const googleAdk: Format = {
  name: 'google-adk',
  detect: (values) => values.some((value) => isSession(value) || isEvent(value)),
  documents: [
    { keys: ['app_name', 'user_id', 'state', 'events'] },
    { keys: ['appName', 'userId', 'state', 'events'] },
  ],
  open(source) {
    const loose = new LooseTasks(source);
    return {
      split(item, output) {
        if (!Array.isArray(item.value.events)) return addEvent(loose.of(item), item, output);
        const events = objectsIn(item.value.events);
        if (events.length === 0) return output.reject(item, message('frameworks.no-events'));
        const taskId = readText(item.value.id) ?? loose.next();
        for (const value of events)
          addEvent(taskId, { ...item, value, text: JSON.stringify(value) }, output);
      },
    };
  },
  assemble: assembleEvents,
};
