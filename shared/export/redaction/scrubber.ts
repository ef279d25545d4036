import { isEmptyOutput } from '../../base/identity.ts';
import { type Json, type JsonObject, jsonToText } from '../../base/json.ts';
import { ensure } from '../../base/maps.ts';
import { isBuiltInName } from '../../base/step-names.ts';
import { jsonInText } from './embedded-values.ts';
import type { Redaction } from './redaction.ts';
import { secretOf, Secrets } from './secrets.ts';
import { Placeholders } from './placeholders.ts';
import { isRole, type Structure } from './structure.ts';

/** What lies deeper is removed unread. */
const DEEPEST = 200;
/** An importer shortens a long hedge, and may leave too little of a secret for it to be recognised. */
const CUT_END = /[^\]]{1,40}…$/u;

/** Replaces secrets in text and JSON. Show `secrets` everything first, so that it knows quotations. */
export class Scrubber {
  readonly secrets: Secrets;
  readonly placeholders = new Placeholders();
  readonly hidesPayloads: boolean;
  private readonly names = new Map<string, string>();
  private readonly namesakes = new Map<string, number>();
  private replaced = 0;

  constructor(redaction: Redaction, structure: Structure) {
    this.secrets = new Secrets(redaction, structure);
    this.hidesPayloads = redaction.payloads;
  }

  readonly text = (text: string): string => this.textAt(text, '', 0);

  /** For ids and keys: two that differed, if only in case, still differ. */
  readonly name = (name: string): string => {
    const scrubbed = ensure(this.names, name, () => {
      const text = isBuiltInName(name) ? name : this.prose(name);
      if (text === name) return name;
      const count = (this.namesakes.get(text) ?? 0) + 1;
      this.namesakes.set(text, count);
      return count === 1 ? text : `${text} (${count})`;
    });
    if (scrubbed !== name) this.replaced++;
    return scrubbed;
  };

  /** The value of one of an event's keys or fields. Text stays text. */
  under<Value extends Json>(key: string, value: Value, isPayload: boolean): Value | string {
    if (isPayload && this.hidesPayloads) return this.whole('payload', value);
    if (this.secrets.isChosen('', key, value)) return this.whole('field', value);
    if (key === 'caveats' && typeof value === 'string')
      return this.text(value).replace(CUT_END, '…');
    return this.json(value, `.${key}`, 0) as Value | string;
  }

  whole<Value extends Json>(kind: 'field' | 'payload', value: Value): Value | string {
    if (value === null || isEmptyOutput(value)) return value;
    this.replaced++;
    return this.placeholders.for(secretOf(kind, value), jsonToText(value));
  }

  private json(value: Json, path: string, depth: number): Json {
    if (typeof value === 'string') return this.textAt(value, path, depth);
    if (typeof value === 'number') {
      const scrubbed = this.prose(String(value));
      return scrubbed === String(value) ? value : scrubbed;
    }
    if (typeof value !== 'object' || value === null) return value;
    if (depth > DEEPEST) return this.whole('payload', '…');
    if (Array.isArray(value)) return value.map((item) => this.json(item, path, depth + 1));
    return Object.fromEntries(
      Object.entries(value).map(([key, item = null]) => {
        if (isRole(key, item, value)) return [key, item];
        return [
          this.name(key),
          this.secrets.isChosen(path, key, item, value)
            ? this.whole('field', item)
            : this.json(item, `${path}.${key}`, depth + 1),
        ];
      }),
    ) satisfies JsonObject;
  }

  private textAt(text: string, path: string, depth: number): string {
    const embedded = jsonInText(text);
    if (embedded === undefined) return this.prose(text);
    const before = this.replaced;
    const scrubbed = this.json(embedded, path, depth + 1);
    // Parsing drops the first of two equal keys, so untouched JSON is still searched as it is written.
    return this.replaced > before ? JSON.stringify(scrubbed) : this.prose(text);
  }

  private prose(text: string): string {
    let scrubbed = '';
    let done = 0;
    const matches = this.secrets.matches(text);
    for (const [index, { start, end, ...secret }] of matches.entries()) {
      // An example stops short of the next secret, which would otherwise look as if it stayed.
      const around = text.slice(done, matches[index + 1]?.start);
      scrubbed +=
        text.slice(done, start) + this.placeholders.for(secret, around, start - done, end - done);
      done = end;
      this.replaced++;
    }
    return scrubbed + text.slice(done);
  }
}
