import type { JsonObject } from '../../../shared/base/json.ts';
import { objectsIn } from '../../common/chat-message.ts';
import { pydanticAi } from '../../common/messages/dialects/pydantic-ai.ts';
import { isMessage } from '../../common/messages/read-messages.ts';
import type { Format } from '../../common/format.ts';
import { assembleChat } from './assemble.ts';
import { isAgentsMessage } from './group-chat.ts';
import { ChatSplitter, isBenchmarkRun } from './splitter.ts';
import { isResultsFile } from './tau2.ts';
import { readTranscript } from './transcript.ts';

/** With one of these a record is a step or a span, whatever messages it carries. */
const STEP_KEYS = ['event_id', 'step_id', 'parent_id', 'parent_ids', 'span_id', 'run_type', 'kind'];

function isChat(value: JsonObject): boolean {
  if (pydanticAi.claims(value) && objectsIn(value.parts).length > 0) return true;
  if (STEP_KEYS.some((key) => key in value)) return false;
  if (isResultsFile(value)) return true;
  return isMessage(value) || isBenchmarkRun(value) || readTranscript(value) !== undefined;
}

/** With any further key it could as well be an event whose `role` is its agent. */
function isBareMessage(value: JsonObject): boolean {
  return isAgentsMessage(value) && Object.keys(value).length === ('name' in value ? 3 : 2);
}

export const chat: Format = {
  name: 'chat',
  detect: (values) =>
    values.some(isChat) &&
    values.filter((value) => isChat(value) || isBareMessage(value)).length * 2 >= values.length,
  open: (source) => new ChatSplitter(source),
  condense: (record, resent) => resent.share(record),
  assemble: assembleChat,
};
