import { identityOf } from '../../base/identity.ts';
import { effectOfName } from '../../model/events/effect.ts';
import { isJsonObject, type Json, type JsonObject } from '../../base/json.ts';
import { ensure } from '../../base/maps.ts';
import { fieldIdentity, jsonInText, keyedValues } from './embedded-values.ts';
import { isKeyedPhone, patternIdentity, patternMatches } from './patterns.ts';
import { Quotations, SHORTEST_WITHIN_A_WORD } from './quotations.ts';
import { decodingsOf, searchable } from './decodings.ts';
import type { Pattern, Redaction, Secret, SecretKind, SecretMatch } from './redaction.ts';
import type { Structure } from './structure.ts';

/** A payload's phrases are sought in names and notes. Its single words would take the tools' names too. */
const PHRASE = /^(?=.{12}).* |[\u3400-\u9fff]{4}/;
/** A given name, a middle name or two, and a surname. */
const MOST_NAME_PARTS = 4;
const LONG_TEXT = 100_000;

export function secretOf(kind: 'field' | 'payload', value: Json): Secret {
  // `identityOf` folds a text in one go, which takes ten times its size.
  const isLong = typeof value === 'string' && value.length > LONG_TEXT;
  return { kind, identity: isLong ? value : identityOf(value) };
}

/** Knows what a redaction removes, once it has been shown the task. */
export class Secrets {
  /** Every key that it was shown, to choose from. */
  readonly keys = new Map<string, boolean>();
  private readonly redaction: Redaction;
  private readonly chosen: string[];
  private readonly choosesPaths: boolean;
  private readonly matched = new Set<string>();
  private readonly sighted = new Set<SecretKind>();
  private readonly quotations = new Quotations();
  private readonly structure: Structure;
  /** The keys and values that were found to be structure, for where their object cannot be seen. */
  private readonly structural = new Set<string>();

  constructor(redaction: Redaction, structure: Structure) {
    this.structure = structure;
    this.redaction = redaction;
    this.chosen = redaction.fields.map(fieldIdentity);
    this.choosesPaths = this.chosen.some((field) => field.includes('.'));
  }

  /** A flattened key such as `user.name` is also the field `name`. */
  private readonly isNamed = (key: string): boolean =>
    ensure(this.keys, key, () => this.fieldsAt(`.${key}`).length > 0);

  /** Whether a key holds data of a chosen field. `path.to.key` names a key only beneath those others. */
  isChosen(path: string, key: string, value: Json, container?: JsonObject): boolean {
    if (!this.isNamed(key) && !this.choosesPaths) return false;
    const fields = this.fieldsAt(`${path}.${key}`);
    if (fields.length === 0) return false;
    if (this.structure.includes(key, value, container)) {
      this.structural.add(`${key}:${value as string}`);
      return false;
    }
    for (const field of fields) this.matched.add(field);
    return true;
  }

  private chosenIn(text: string) {
    return keyedValues(text, this.isNamed).filter(
      ({ key, value }) =>
        !(typeof value === 'string' && this.structural.has(`${key}:${value}`)) &&
        this.isChosen('', key, value),
    );
  }

  unmatched(): string[] {
    return this.redaction.fields.filter((field) => !this.matched.has(fieldIdentity(field)));
  }

  /** One that fits only what a chosen field or a payload took has still matched. */
  unmatchedPatterns(): Pattern[] {
    return this.redaction.patterns.filter((pattern) => !this.sighted.has(pattern));
  }

  private fieldsAt(path: string): string[] {
    const identity = fieldIdentity(path);
    return this.chosen.filter((field) => identity.endsWith(`.${field}`));
  }

  learn(root: Json, rootKey: string, isPayload: boolean): void {
    const pending = [
      { value: root, path: `.${rootKey}`, chosen: this.isChosen('', rootKey, root) },
    ];
    for (let next; (next = pending.pop());) {
      const { value, path, chosen } = next;
      const embedded = typeof value === 'string' ? jsonInText(value) : undefined;
      if (embedded !== undefined) pending.push({ ...next, value: embedded });
      else if (Array.isArray(value))
        for (const item of value) pending.push({ ...next, value: item });
      else if (isJsonObject(value)) {
        const members = Object.entries(value).map(([key, item = null]) => ({
          value: item,
          path: `${path}.${key}`.slice(-200),
          chosen: this.isChosen(path, key, item, value) || chosen,
        }));
        for (const member of members) pending.push(member);
        this.learnNameParts(members.flatMap((member) => (member.chosen ? [member.value] : [])));
      } else if (typeof value === 'string' || typeof value === 'number') {
        const text = String(value);
        if (chosen) this.learnChosen(text);
        this.learnPatterns(text, path.slice(path.lastIndexOf('.') + 1));
        if (chosen) continue;
        if (this.redaction.payloads && isPayload && PHRASE.test(text))
          this.quotations.add(searchable(text), secretOf('payload', text));
        for (const keyed of this.chosenIn(text))
          pending.push({ value: keyed.value, path, chosen: true });
      }
    }
  }

  private learnChosen(text: string): void {
    const secret = secretOf('field', text);
    for (const reading of decodingsOf(text)) this.quotations.add(reading.text.trim(), secret);
    if (/^\d{4,15}(\.\d+)?$/.test(text))
      this.quotations.addAsWritten(Number(text).toLocaleString('en'), secret);
  }

  /** “Mia” and “Li” are each too short to be sought within a word, but “MiaLi” gives both away. */
  private learnNameParts(values: Json[]): void {
    const parts = values
      .flatMap((value) => (typeof value === 'string' && /^\p{L}{2,32}$/u.test(value) ? value : []))
      .slice(0, MOST_NAME_PARTS);
    for (const short of parts.filter(({ length }) => length < SHORTEST_WITHIN_A_WORD))
      for (const other of parts.filter((part) => part !== short)) {
        const secret = secretOf('field', [short, other].sort().join(' '));
        for (const joined of [short + other, other + short])
          this.quotations.addAsWritten(searchable(joined), secret);
      }
  }

  /** With other joiners, as in a file's name, an address or a number no longer fits its pattern. */
  private learnPatterns(text: string, key: string): void {
    const { patterns } = this.redaction;
    if (patterns.length === 0) return;
    if (patterns.includes('phone') && isKeyedPhone(key, text)) {
      this.sighted.add('phone');
      this.quotations.add(text, { kind: 'phone', identity: patternIdentity('phone', text) });
    }
    for (const { text: read } of decodingsOf(text))
      for (const { start, end, ...secret } of patternMatches(read, patterns)) {
        this.sighted.add(secret.kind);
        this.quotations.addRejoined(read.slice(start, end), secret);
      }
  }

  /** In order and apart. Occurrences that overlap become one, so that no tail of either is left. */
  matches(text: string): SecretMatch[] {
    const isTool = this.structure.isTool(text);
    let found: SecretMatch[] = [];
    if (this.chosen.length > 0)
      for (const { value, start, end } of this.chosenIn(text))
        found.push({ ...secretOf('field', value), start, end });
    for (const reading of decodingsOf(text)) {
      const sources = [
        this.quotations.matches(reading.text),
        patternMatches(reading.text, this.redaction.patterns),
      ];
      for (const source of sources)
        for (const match of source)
          if (!isTool || isOutOfPlaceInTool(match)) {
            this.sighted.add(match.kind);
            found.push({ ...match, ...reading.written(match.start, match.end) });
          }
      found = merged(found);
    }
    return found;
  }
}

/** A customer called Book does not rename `book_flight`, nor does a reply that says “book flight”. */
function isOutOfPlaceInTool({ kind, identity }: Secret): boolean {
  const isToolVerb = /^[a-z]+$/.test(identity) && effectOfName(identity) !== undefined;
  return kind !== 'payload' && !isToolVerb;
}

function merged(matches: SecretMatch[]): SecretMatch[] {
  const apart: SecretMatch[] = [];
  for (const match of matches.sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = apart.at(-1);
    const continues = last?.end === match.start && last.identity === match.identity;
    if (last && (match.start < last.end || continues)) last.end = Math.max(last.end, match.end);
    else apart.push(match);
  }
  return apart;
}
