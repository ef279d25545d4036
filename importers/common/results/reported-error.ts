import { isJsonObject, type Json, type JsonObject } from '../../../shared/base/json.ts';
import { plainSpelling } from '../../../shared/model/events/keys.ts';
import { readText } from '../../../shared/model/events/values.ts';

/** Only how a result opens counts: a file or a page may mention any error further down. */
const OPENINGS = [
  /^(?:Error|ERROR)\b(?![- ](?:[Hh]andling|[Rr]ates?|[Cc]orrect\w+|[Bb]ars?|[Bb]udgets?)\b)/,
  /^(?:(?:[a-z_]\w*\.)*[A-Z]\w* ?(?:Error|Exception)|Exception|error):/,
  /^Traceback \(most recent call/,
  // Claude Code
  /^(?:<tool_use_error>|Exit code:? -?[1-9])/,
  // The OpenAI Agents SDK and CrewAI
  /^(?:An error occurred|I encountered an error) while /,
  // SWE-agent and OpenHands
  /^\[?Your proposed edit has introduced new syntax error/,
  /^No replacement was performed/,
  // Codex
  /^(?:failed in sandbox|failed to parse function arguments|execution error:|unsupported call:)/,
  /^(?:apply_patch verification failed|(?:exec command|patch) rejected|aborted by user)/,
  /^(?:Script failed\nWall time|(?:exec_command|write_stdin) failed\b)/,
  // A shell, where the log keeps no exit code
  /^(?:\/bin\/)?(?:ba|z)?sh: .{1,120}(?:command not found|No such file or directory)/,
];

function isErrorText(text: string): boolean {
  const start = text.trimStart().slice(0, 200);
  return OPENINGS.some((opening) => opening.test(start));
}

// Keys are compared in their plain spelling.
const ERROR = /^err(?:ors?)?(?:message|msg|text|details?|description)?$/;
const SUCCESS = /^(?:(?:is)?success(?:ful)?|succeeded|ok)$/;
const STATUS =
  /^(?:(?:response|result|request|call|tool|execution|http)?status(?:code)?|result|outcome)$/;
const EXPLAINS =
  /^(?:err.*|message|msg|reason|details?|code|type|hint|suggestion|traceback|stack|retryable)$/;
const NO_ERROR = /^(?:none|null|no|false|ok|success|0|n\/a|no errors?\.?|\(none\))$/i;

export function isFilled(value: Json | undefined): boolean {
  return typeof value === 'object' ? Object.keys(value ?? {}).length > 0 : Boolean(value);
}

function statesFailure(key: string, value: Json | undefined): boolean {
  if (SUCCESS.test(key)) return /^(?:false|0)$/i.test(readText(value) ?? JSON.stringify(value));
  if (STATUS.test(key)) {
    const word = readText(value) ?? '';
    return (
      /^(?:error|fail(?:ed|ure)?)$/i.test(word) || (/status/.test(key) && /^[45]\d\d$/.test(word))
    );
  }
  // A number under `error` may be a margin.
  if (!ERROR.test(key) || typeof value === 'number') return false;
  return isFilled(value) && !NO_ERROR.test(readText(value) ?? '');
}

/** A record that was looked up, such as a payment, may have failed while the look-up did not. */
function saysItFailed(output: JsonObject): boolean {
  const fields = Object.entries(output).map(([name, value]) => {
    const key = plainSpelling(name);
    return { key, value, fails: statesFailure(key, value), filled: isFilled(value) };
  });
  const signs = fields.filter(({ fails }) => fails);
  if (signs.length === 0 || output.success === true || output.ok === true) return false;
  const rest = fields.filter(({ fails, filled }) => filled && !fails);
  if (rest.every(({ key }) => EXPLAINS.test(key))) return true;
  const filled = fields.filter((field) => field.filled);
  if (signs.some(({ key }) => SUCCESS.test(key)) && filled.some(({ key }) => key.startsWith('err')))
    return true;
  // An error may go on to repeat the arguments. A record opens with what it is, or has an `id`.
  const isExplained = filled.some(({ key }) => key === 'message' || ERROR.test(key));
  return fields[0] === signs[0] && isExplained && !('id' in output) && signs[0]?.key !== 'errors';
}

/** Many frameworks have no flag for a failed tool, and hand the model its error as the result. */
export function reportsError(output: Json | undefined): boolean {
  if (typeof output === 'string') return isErrorText(output);
  if (!isJsonObject(output)) return false;
  if (output.isError === true || output.is_error === true) return true;
  if (readText(output.type)?.endsWith('_result_error')) return true;
  return readText(output.status)?.toLowerCase() === 'error' || saysItFailed(output);
}
