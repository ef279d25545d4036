import type { Status } from '../../../shared/model/events/event.ts';
import { isJsonObject, type Json } from '../../../shared/base/json.ts';
import { readText, wordReader } from '../../../shared/model/events/values.ts';
import { decoded } from '../chat-message.ts';
import { exitCodeIn, isExitCode } from './exit-code.ts';
import { isFilled, reportsError } from './reported-error.ts';

/** What a log says of how a call ended. A format gives what it has, as written, and judges nothing. */
export interface ResultSigns {
  /** The log's own yes or no, such as `is_error`. */
  failed?: Json;
  /** A word, such as `error` or `cancelled`. One that says success does not outweigh the output. */
  status?: Json;
  exitCode?: Json;
  /** A message, or an object with a `type` and a `message`. */
  error?: Json;
  errorType?: Json;
  output?: Json;
}

const readFailedStatus = wordReader<Status>(['error', 'timeout'], {
  error:
    'failed failure fail exception crashed cancelled canceled declined denied rejected aborted'.split(
      ' ',
    ),
  timeout: ['timed out'],
});
const TIMED_OUT = /timeout(?:error|exception)|^timeout$|timed out|deadline.?exceeded/i;
/** LangGraph raises these to wait for a person and to hand over. */
const CONTROL_FLOW =
  /^(?:[\w.]+\.)?(?:GraphInterrupt|NodeInterrupt|ParentCommand|GraphBubbleUp)\b|^\(Interrupt\(|^Command\(graph=/;

function errorTexts({ error, errorType }: ResultSigns): string[] {
  const parts = isJsonObject(error) ? [error.type, error.name, error.message] : [error];
  return [errorType, ...parts].flatMap((part) => readText(part) ?? []);
}

/** Gemini and ADK want an object, so they put any other result under one key. */
function unwrapped(output: Json | undefined): Json | undefined {
  if (!isJsonObject(output) || Object.keys(output).length !== 1) return undefined;
  return decoded(output.result ?? output.output ?? output.response ?? output.content);
}

function hasFailed({ failed, status, exitCode, error, output }: ResultSigns): boolean {
  if (failed === true || isFilled(error) || readFailedStatus(status ?? null)) return true;
  // Agents call a command that ran a success, whatever it exited with.
  if (isExitCode(exitCode)) return Number(exitCode) !== 0;
  if (output === undefined) return false;
  const whole = decoded(output);
  const inner = unwrapped(whole);
  const code = exitCodeIn(whole) ?? exitCodeIn(inner);
  if (code !== undefined) return code !== 0;
  return failed !== false && (reportsError(whole) || reportsError(inner));
}

/** The one place that decides whether a result failed, for every format. */
export function resultStatus(signs: ResultSigns): Status {
  if (!hasFailed(signs)) return 'ok';
  const texts = errorTexts(signs);
  if (texts.some((text) => CONTROL_FLOW.test(text))) return 'ok';
  if (texts.some((text) => TIMED_OUT.test(text))) return 'timeout';
  return readFailedStatus(signs.status ?? null) ?? 'error';
}
