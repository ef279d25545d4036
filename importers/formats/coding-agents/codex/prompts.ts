import type { JsonObject } from '../../../../shared/base/json.ts';
import { readText } from '../../../../shared/model/events/values.ts';
import type { AgentRun, Origin } from '../../../common/messages/agent-run.ts';
import { objectsIn } from '../../../common/chat-message.ts';
import { readMessages } from '../../../common/messages/read-messages.ts';
import { addUserMessage, type Template } from '../../../common/coding-runs/user-text.ts';

const INJECTED_TAG =
  /^<(?:(?:environment|goal|codex_internal)_context|user_instructions|subagent_notification|skill|turn_aborted|user_action|user_shell_command|hook_prompt|recommended_plugins)[ >]/;
const INJECTED_TEXT =
  /^(?:# AGENTS\.md instructions|Warning: (?:apply_patch was requested|The maximum number of unified exec))/;
const IMAGE_LABEL = /^<\/?image\b[^>]*>$/;
/** The editor extension lists the open files first. */
const TEMPLATES: Template[] = [[/^## My request(?: for Codex)?:/m]];

const textOf = (part: JsonObject) => readText(part.text) ?? '';
const isInjected = (part: JsonObject) =>
  INJECTED_TAG.test(textOf(part)) || INJECTED_TEXT.test(textOf(part));

/** Codex sends its own notes in the user's name, as whole messages or as parts of one. */
export function addPrompt(run: AgentRun, item: JsonObject, origin: Origin): void {
  if (item.role !== 'user') return run.add(readMessages(item) ?? [], origin);
  const parts =
    typeof item.content === 'string' ? [{ text: item.content }] : objectsIn(item.content);
  const injected = parts.filter(isInjected);
  if (injected.length > 0) run.addContext(injected.map(textOf).join('\n\n'), origin);
  const content = parts.filter((part) => !isInjected(part) && !IMAGE_LABEL.test(textOf(part)));
  if (content.length === 0) return;
  for (const message of readMessages({ role: 'user', content }) ?? [])
    addUserMessage(run, message, TEMPLATES, origin);
}
