import type { AgentRun, Origin } from '../messages/agent-run.ts';
import type { ChatMessage } from '../chat-message.ts';

/** What a program writes before and after a person's words. Without an end, they run to the last line. */
export type Template = [start: RegExp, end?: RegExp];

/** The templates that SWE-agent, mini-swe-agent and OpenHands come with. */
export const ISSUE_TEMPLATES: Template[] = [
  [/<pr_description>\s*(?:Consider the following PR description:)?/, /<\/pr_description>/],
  [/<issue_description>/, /<\/issue_description>/],
  [/Here's the issue text:\r?\nISSUE:/, /\nINSTRUCTIONS:/],
  [/^Please solve this issue:/, /\nYou can execute bash commands/],
];

function separate(text: string, [start, end]: Template) {
  const opening = start.exec(text);
  if (!opening) return undefined;
  const from = opening.index + opening[0].length;
  const length = end ? text.slice(from).search(end) : -1;
  const to = length < 0 ? text.length : from + length;
  const typed = text.slice(from, to).trim();
  return typed ? { typed, around: `${text.slice(0, from)} … ${text.slice(to)}`.trim() } : undefined;
}

export function apartFromTemplate({ text = '' }: ChatMessage, templates: Template[]) {
  return templates.map((template) => separate(text, template)).find(Boolean);
}

/** Adds a person's message, apart from the template that the program put it in. */
export function addUserMessage(
  run: AgentRun,
  message: ChatMessage,
  templates: Template[],
  origin: Origin,
): void {
  const parts = apartFromTemplate(message, templates);
  if (parts) run.addContext(parts.around, origin);
  run.add([parts ? { ...message, text: parts.typed } : message], origin);
}
