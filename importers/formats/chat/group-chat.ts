import type { JsonObject } from '../../../shared/base/json.ts';
import { withoutAbsent } from '../../../shared/model/events/values.ts';
import { type ChatMessage, emptyMessage } from '../../common/chat-message.ts';
import { resultStatus } from '../../common/results/result-status.ts';

const PERSON = /^(?:user|human|admin|customer|user_?proxy(?:_?agent)?)$/i;
const AGENT = /(?:assistant|agent|expert)$/i;
const TERMINAL = /^computer_?terminal$/i;
const CODE_RESULT = /^\s*(?:exitcode: -?\d|The script ran(?:, then exited| but produced))/;
/** Magentic-One adds to the name what kind of turn it is. */
const REMARK = /^([^()]+) \((thought|termination condition|-> ?([^()]+))\)$/;

/** A message whose `role` is an agent's name. */
export function isAgentsMessage({ role, content }: JsonObject): boolean {
  return typeof role === 'string' && typeof content === 'string';
}

const isSpoken = ({ role }: ChatMessage) => role === 'user' || role === 'assistant';

/** AG2 writes each role as one agent sees it, so that all the others are “user”. People have names too. */
function rolesMislead(messages: ChatMessage[]): boolean {
  const spoken = messages.filter(isSpoken);
  // The request may come from outside the group.
  if (spoken.slice(1).some(({ name }) => name === undefined)) return false;
  const namesOf = (wanted: string) =>
    new Set(spoken.flatMap(({ role, name }) => (role === wanted && name ? name : [])));
  const [users, assistants] = [namesOf('user'), namesOf('assistant')];
  const nobodyReplies = spoken
    .slice(1)
    .every(({ role, toolCalls }) => role === 'user' || toolCalls.length > 0);
  return (
    (nobodyReplies && users.size > 1) ||
    [...users].some((name) => assistants.has(name) || (AGENT.test(name) && !PERSON.test(name))) ||
    [...assistants].some((name) => PERSON.test(name)) ||
    spoken.some(({ text = '' }) => CODE_RESULT.test(text))
  );
}

/** Older versions name nobody, and the executor's own history has it as the assistant. */
function rolesAreSwapped(messages: ChatMessage[]): boolean {
  const own = messages.filter(({ role, name }) => role === 'assistant' && name === undefined);
  return own[0] === messages.find(isSpoken) && own.some(({ text = '' }) => CODE_RESULT.test(text));
}

function codeIn(text: string): string | undefined {
  const blocks = text.split('```').filter((_, index) => index % 2 === 1);
  // A block's first line names its language.
  const code = blocks.map((block) => block.slice(block.indexOf('\n') + 1).trimEnd());
  return code.length > 0 ? code.join('\n\n') : undefined;
}

/** Says who really spoke in a chat among agents. Any other conversation passes through as it is. */
export class Speakers {
  private readonly byName: boolean;
  private readonly byRole: boolean;
  private readonly swapped: boolean;
  private asked = false;
  private code: string | undefined;

  constructor(messages: ChatMessage[]) {
    this.byName = rolesMislead(messages);
    this.swapped = rolesAreSwapped(messages);
    this.byRole = messages.some(({ name = '' }) => REMARK.test(name));
  }

  /** Give it each message once, in order. */
  read(message: ChatMessage): ChatMessage[] {
    if (!isSpoken(message)) return [message];
    const { role, name, text = '' } = message;
    const isRequest = !this.asked;
    this.asked = true;
    if (!isRequest && (role === 'user' || name || this.swapped) && CODE_RESULT.test(text))
      return this.codeRun(name, text);
    this.code = codeIn(text) ?? this.code;
    if (this.swapped && message.toolCalls.length === 0)
      return [{ ...message, role: role === 'user' ? 'assistant' : 'user' }];
    if (!this.byName && !this.byRole) return [message];
    if (isRequest && this.byName && message.toolCalls.length === 0)
      return [{ ...message, role: 'user' }];
    return [this.spoken(message)];
  }

  private spoken(message: ChatMessage): ChatMessage {
    const { role, name, text = '', toolCalls } = message;
    if (toolCalls.length > 0) return { ...message, role: 'assistant' };
    if (text.trim() === 'TERMINATE' || TERMINAL.test(name ?? ''))
      return { ...message, role: 'user', injected: true };
    if (name === undefined) return role === 'user' ? message : { ...message, name: 'Assistant' };
    const [, agent = name, remark, toAgent] = REMARK.exec(name) ?? [];
    if (remark === 'thought') return { ...emptyMessage('assistant'), name: agent, reasoning: text };
    if (!PERSON.test(agent))
      return withoutAbsent({ ...message, role: 'assistant', name: agent, toAgent });
    return { ...message, role: 'user', injected: text.trim() === '' };
  }

  /** An executor runs the latest code that another agent wrote, and reports in the user's name. */
  private codeRun(name: string | undefined, output: string): ChatMessage[] {
    const call = withoutAbsent({ name: 'run_code', input: this.code });
    this.code = undefined;
    return [
      withoutAbsent({ ...emptyMessage('assistant'), name, toolCalls: [call] }),
      { ...emptyMessage('tool'), toolResults: [{ output, status: resultStatus({ output }) }] },
    ];
  }
}
