import { isJsonObject, type Json, type JsonObject } from '../../../shared/base/json.ts';
import { objectOr } from '../chat-message.ts';

const KEYS = ['exit_code', 'exitCode', 'exitcode', 'returncode', 'return_code', 'returnCode'];
/** What a command's result has, and a looked-up record of some job has not. */
const PRINTED = /std_?(?:out|err)|output|^(?:result|content|command|error|message)$/i;
/** An agent writes the code above or below what the command printed, which may mention others. */
const EDGE = 300;
const ABOVE = [
  // mini-swe-agent
  /^(?:<exception>.*<\/exception>\n)?<returncode>(-?\d+)/,
  // AG2
  /^exitcode: (-?\d+)/,
  // Codex
  /^Exit code: (-?\d+)\nWall time/,
  /^(?:Chunk ID: .*\n)?Wall time: .*\nProcess exited with code (-?\d+)/,
  // AutoGen and Magentic-One
  /^The script ran\b.{0,60}\b(?:Unix|POSIX) exit code(?::| was:) (-?\d+)/,
];
/** -1 is a command that still runs. */
const OPENHANDS = /\[Command finished with exit code (\d+)\]$/;
const GEMINI_START = /^(?:<\w+>\n)?(?:Command|Output): /;
const GEMINI_END =
  /\nExit Code: (-?\d+)(?:\n(?:Signal|Background PIDs|Process Group PGID): .*)*(?:\n<\/\w+>)?$/;

export function isExitCode(value: Json | undefined): boolean {
  return typeof value === 'string' ? /^-?\d+$/.test(value) : Number.isInteger(value);
}

function inText(text: string): string | undefined {
  const start = text.slice(0, EDGE).trimStart();
  const end = text.slice(-EDGE).trimEnd();
  const above = ABOVE.map((pattern) => pattern.exec(start)).find(Boolean);
  return (above ?? (GEMINI_START.test(start) ? GEMINI_END : OPENHANDS).exec(end))?.[1];
}

function inFields(output: JsonObject): Json | undefined {
  const keys = Object.keys(output);
  if (keys.length > 1 && !keys.some((key) => PRINTED.test(key))) return undefined;
  return [output, objectOr(output.metadata), objectOr(output.outcome)]
    .flatMap((container) => KEYS.map((key) => container[key]))
    .find(isExitCode);
}

function inOne(output: Json | undefined): number | undefined {
  const text = isJsonObject(output) ? output.output : output;
  const code =
    (isJsonObject(output) ? inFields(output) : undefined) ??
    (typeof text === 'string' ? inText(text) : undefined);
  return code === undefined ? undefined : Number(code);
}

/** The exit code that a result states. Of several commands, that of the first to fail. */
export function exitCodeIn(output: Json | undefined): number | undefined {
  if (!Array.isArray(output)) return inOne(output);
  const codes = output.filter((item) => isJsonObject(item) && 'stdout' in item).map(inOne);
  return codes.find(Boolean) ?? codes[0];
}
