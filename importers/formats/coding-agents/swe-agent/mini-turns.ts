import type { Json, JsonObject } from '../../../../shared/base/json.ts';
import { readText, withoutAbsent } from '../../../../shared/model/events/values.ts';
import {
  type ChatMessage,
  decoded,
  objectOr,
  objectsIn,
  type ToolResult,
} from '../../../common/chat-message.ts';
import { resultStatus } from '../../../common/results/result-status.ts';

const COMMAND_BLOCKS: [RegExp, string][] = [
  [/```mswea_bash_command[ \t\r]*\n/, '\n```'],
  [/```bash[ \t\r]*\n/, '\n```'],
  [/<mswea_bash_command>/, '</mswea_bash_command>'],
];
const BEFORE_OUTPUT = /^<returncode>-?\d+<\/returncode>\s*<output>\r?\n?/;
const AFTER_OUTPUT = '</output>';
const TIMED_OUT = /^The last command <command>/;
const REFUSED = /^Commands? not executed\b/;

/** The program runs a block only if the turn has just one. */
function commandBlock(text: string): { command: string; rest: string } | undefined {
  for (const [opening, closing] of COMMAND_BLOCKS) {
    const [before = '', block, ...more] = text.split(opening, 3);
    const end = block?.indexOf(closing) ?? -1;
    if (block === undefined || end < 0) continue;
    if (more.length > 0) return undefined;
    const rest = (before + block.slice(end + closing.length)).trim();
    return { command: block.slice(0, end).trim(), rest };
  }
  return undefined;
}

/** Without function calling, the call is a block in the text. Version 2 also lists what it found there. */
export function withTextCall(said: ChatMessage, extra: JsonObject): ChatMessage {
  const block = commandBlock(said.text ?? '');
  const listed = objectsIn(extra.actions).flatMap(({ command }) => readText(command) ?? []);
  const commands = listed.length > 0 || !block ? listed : [block.command];
  const toolCalls = commands.map((command) => ({ name: 'bash', input: { command } }));
  return withoutAbsent({ ...said, text: block ? block.rest : said.text, toolCalls });
}

function printed(written: Json | undefined): Json | undefined {
  if (typeof written !== 'string') {
    const { output, exception_info } = objectOr(written);
    return typeof output === 'string' && !exception_info ? output : written;
  }
  const text = written.trimEnd();
  const start = BEFORE_OUTPUT.exec(text)?.[0].length;
  if (!start || !text.endsWith(AFTER_OUTPUT)) return written;
  return text.slice(start, -AFTER_OUTPUT.length).trimEnd();
}

export function readObservation(content: Json | undefined, extra: JsonObject): ToolResult {
  const output = decoded(content);
  const text = readText(content) ?? '';
  const status = resultStatus({
    output,
    exitCode: extra.returncode,
    error: TIMED_OUT.test(text) ? text : extra.exception_info,
    failed: REFUSED.test(text) || undefined,
  });
  return withoutAbsent({ output: printed(output), status });
}
