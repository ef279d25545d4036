import type { JsonObject } from '../../../shared/events/json.ts';
import { isMessage } from '../../messages/read-messages.ts';
import type { Format } from '../format.ts';
import { assembleChat } from './assemble.ts';
import { ChatSplitter, isBenchmarkRun } from './splitter.ts';
import { isResultsFile } from './tau2.ts';
import { readTranscript } from './transcript.ts';

/** With one of these a record is a step or a span, whatever messages it carries. */
const STEP_KEYS = ['event_id', 'step_id', 'parent_id', 'parent_ids', 'span_id', 'run_type', 'kind'];

function isChat(value: JsonObject): boolean {
  if (STEP_KEYS.some((key) => key in value)) return false;
  if (isResultsFile(value)) return true;
  return isMessage(value) || isBenchmarkRun(value) || readTranscript(value) !== undefined;
}

export const chat: Format = {
  name: 'chat',
  detect: (values) => values.length > 0 && values.filter(isChat).length * 2 >= values.length,
  open: (source) => new ChatSplitter(source),
  assemble: assembleChat,
};
