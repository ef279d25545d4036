import { hasTooManyValues } from '../../../shared/base/count-values.ts';
import { isJsonObject, type Json, type JsonObject } from '../../../shared/base/json.ts';
import { parseJson } from '../../read/json/parse.ts';
import { decoded } from '../chat-message.ts';
import type { MessageSharing } from '../format.ts';
import { isSameJson } from '../same-json.ts';
import { isMessage } from './read-messages.ts';
import { markResent } from './read-once.ts';

/** So many conversations of one task may take turns. */
const MOST_CONVERSATIONS = 16;
/** As deep as a batch file's `request.body.messages`, with a level to spare. */
const DEEPEST_LIST = 4;

interface Sent {
  messages: Json[];
  /** Where the list was JSON in a string. */
  text?: string;
}

/** The messages that `text` adds to the list `earlier`. Undefined unless it begins with them all. */
function addedTo(earlier: string, text: string): Json[] | undefined {
  if (text === earlier) return [];
  const end = earlier.length - 1;
  // Comparing slices is several times faster than `startsWith`.
  if (text[end] !== ',' || text.slice(0, end) !== earlier.slice(0, end)) return undefined;
  const added = hasTooManyValues(text) ? undefined : parseJson(`[${text.slice(end + 1)}`);
  return Array.isArray(added) && added.length > 0 ? added : undefined;
}

/**
 * Each model call resends the history, so a task's records grow as the square of its turns. Given
 * them in order, this makes a resent message the same object as before, to be held and read once.
 */
export class ResentMessages implements MessageSharing {
  /** The latest list of each conversation, newest first. */
  readonly #sent: Sent[] = [];
  readonly #attributes = new Map<string, JsonObject>();

  share(value: Json | undefined, levelsLeft = DEEPEST_LIST): void {
    if (typeof value !== 'object' || value === null) return;
    if (Array.isArray(value) && isMessage(value[0])) this.#shareList({ messages: value });
    else if (levelsLeft > 0)
      for (const inner of Object.values(value)) this.share(inner, levelsLeft - 1);
  }

  /** Of a list that goes on from an earlier one, only the rest is parsed. */
  decode(written: Json | undefined): Json | undefined {
    const isList = typeof written === 'string' && written.startsWith('[') && written.endsWith(']');
    const continued = isList && this.#continued(written);
    if (continued) return continued;
    const value = decoded(written);
    if (isList && Array.isArray(value) && isMessage(value[0]))
      this.#shareList({ messages: value, text: written });
    else this.share(value);
    return value;
  }

  attribute(key: string, pair: JsonObject): JsonObject {
    const earlier = this.#attributes.get(key);
    if (earlier && isSameJson(earlier, pair)) return markResent(earlier);
    this.#attributes.set(key, pair);
    return pair;
  }

  #continued(text: string): Json[] | undefined {
    for (const earlier of this.#sent) {
      const added = earlier.text === undefined ? undefined : addedTo(earlier.text, text);
      if (!added) continue;
      for (const message of earlier.messages) if (isJsonObject(message)) markResent(message);
      const messages = earlier.messages.concat(added);
      this.#remember({ messages, text }, earlier);
      return messages;
    }
    return undefined;
  }

  #shareList(sent: Sent): void {
    const { messages } = sent;
    // The middle tells, since clients rewrite the system prompt and mark the last message for caching.
    const earlier = this.#sent.find(({ messages: before }) =>
      isSameJson(before[before.length >> 1], messages[before.length >> 1]),
    );
    earlier?.messages.forEach((message, at) => {
      if (isJsonObject(message) && isSameJson(message, messages[at]))
        messages[at] = markResent(message);
    });
    this.#remember(sent, earlier);
  }

  #remember(sent: Sent, replaced: Sent | undefined): void {
    this.#sent.splice(replaced ? this.#sent.indexOf(replaced) : MOST_CONVERSATIONS - 1, 1);
    this.#sent.unshift(sent);
  }
}
