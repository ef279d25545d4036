import type { Json, JsonObject } from '../../../../shared/base/json.ts';
import { readText, withoutAbsent } from '../../../../shared/model/events/values.ts';
import { objectOr } from '../../../common/chat-message.ts';
import { readResult } from '../../../common/messages/read-tools.ts';
import type { ResultSigns } from '../../../common/results/result-status.ts';

/** A call and its result in one record. */
export interface ToolReport extends ResultSigns {
  name: string | undefined;
  input: Json | undefined;
}

function command(body: JsonObject): ToolReport {
  const output = body.aggregated_output ?? body.stdout;
  return { name: 'shell', input: withoutAbsent({ command: body.command }), output };
}

function patch({ changes, stdout, stderr, success }: JsonObject): ToolReport {
  const output = readText(stderr) ?? stdout;
  return {
    name: 'apply_patch',
    input: withoutAbsent({ changes }),
    output,
    failed: success === false,
  };
}

function serverCall(body: JsonObject): ToolReport {
  const { server, namespace, tool, arguments: input } = objectOr(body.invocation ?? body);
  const written = objectOr(body.result);
  const result = objectOr(written.Ok ?? written);
  const error = written.Err ?? body.error;
  return {
    name: [server ?? namespace, tool].flatMap((part) => readText(part) ?? []).join('__'),
    input,
    output: readResult({ content: result.content ?? body.content_items ?? null }).output,
    error,
    failed: body.success === false || result.isError,
  };
}

function search({ action, query, results }: JsonObject): ToolReport {
  return { name: 'web_search', input: action ?? withoutAbsent({ query }), output: results };
}

function agentCall({ tool, prompt, agents_states }: JsonObject): ToolReport {
  return { name: readText(tool), input: withoutAbsent({ prompt }), output: agents_states };
}

/** By type, as `exec --json`, older events and newer items spell it. */
const READERS: [RegExp, (body: JsonObject) => ToolReport][] = [
  [/^(?:command_?execution|exec_command_end)$/i, command],
  [/^(?:file_?change|patch_apply_end)$/i, patch],
  [/^(?:mcp_?tool_?call(?:_end)?|dynamic_?tool_?call(?:_response)?)$/i, serverCall],
  [/^web_?search(?:_end)?$/i, search],
  [/^collab_tool_call$/, agentCall],
  [/^todo_list$/, ({ items }) => ({ name: 'todo_list', input: withoutAbsent({ items }) })],
];

function readerFor(body: JsonObject) {
  const type = readText(body.type ?? body.item_type) ?? '';
  if (type === 'Extension' && 'query' in body) return search;
  return READERS.find(([pattern]) => pattern.test(type))?.[1];
}

export const isToolReport = (body: JsonObject) => readerFor(body) !== undefined;

export function readToolReport(body: JsonObject): ToolReport | undefined {
  const report = readerFor(body)?.(body);
  return report && { status: body.status, exitCode: body.exit_code, ...report };
}

/** What a call and the report of its end have in common. The two records of a search share no id. */
export function callKey(body: JsonObject): string | undefined {
  if (body.type !== 'web_search_call' && readerFor(body) !== search)
    return readText(body.call_id ?? body.id);
  const { query, queries, url, pattern } = objectOr(body.action ?? body);
  return JSON.stringify([query ?? queries, url, pattern]);
}
