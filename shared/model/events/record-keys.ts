import { isJsonObject, type Json, type JsonObject } from '../../base/json.ts';
import { EVENT_KEYS, type KeyRole, plainSpelling, roleOf } from './keys.ts';

export interface Entry {
  written: string;
  value: Json;
  role: KeyRole;
  rank: number;
  used: boolean;
  /** The next best entry for the same event key. */
  next: Entry | undefined;
}

/** Plain assignment would treat `__proto__` as the prototype. */
export function setOwn(object: JsonObject, key: string, value: Json): void {
  if (key !== '__proto__') object[key] = value;
  else
    Object.defineProperty(object, key, {
      value,
      enumerable: true,
      writable: true,
      configurable: true,
    });
}

/** The object's own key with this name, in any spelling. */
export function spellingIn(object: JsonObject, name: string): string | undefined {
  if (Object.hasOwn(object, name)) return name;
  const plain = plainSpelling(name);
  return Object.keys(object).find((key) => plainSpelling(key) === plain);
}

export function member(object: JsonObject, name: string): Json | undefined {
  const key = spellingIn(object, name);
  return key === undefined ? undefined : (object[key] ?? undefined);
}

/** Follows `a.b.0.c` or `a.b[0].c`. A key may itself hold dots, as `gen_ai.agent.name` does. */
export function valueAt(root: Json, path: string): Json | undefined {
  const parts = path.replace(/\[(\d+)\]/g, '.$1').split('.');
  let value: Json | undefined = root;
  while (parts.length > 0 && value !== undefined) {
    const container: Json = value;
    let length = 1;
    value = Array.isArray(container) ? container[Number(parts[0])] : undefined;
    if (isJsonObject(container)) {
      for (length = parts.length; length > 0; length--) {
        value = member(container, parts.slice(0, length).join('.'));
        if (value !== undefined) break;
      }
    }
    parts.splice(0, length);
  }
  return value ?? undefined;
}

export function isBlank(value: Json): boolean {
  return typeof value === 'string' && value.trim() === '';
}

/** A record's values by event key. Whatever is not taken is left over, so nothing is lost. */
export class RecordKeys {
  /** It has a `human_*` key. */
  human = false;
  /** Entries whose value could not be read. */
  readonly odd: Entry[] = [];
  private readonly best = new Array<Entry | undefined>(EVENT_KEYS.length);
  private readonly entries: Entry[] = [];

  constructor(record: JsonObject, map?: Record<string, string>) {
    let moved: Set<string | undefined> | undefined;
    if (map) {
      moved = new Set();
      for (const [key, path] of Object.entries(map)) {
        const value = valueAt(record, path);
        if (value === undefined) continue;
        this.add(path, value, roleOf(key), -1);
        moved.add(spellingIn(record, path));
      }
    }
    for (const written in record) {
      const value = record[written];
      if (value === undefined || moved?.has(written)) continue;
      const role = roleOf(written);
      if (value !== null || !role.key) this.add(written, value, role, role.rank);
    }
  }

  private add(written: string, value: Json, role: KeyRole, rank: number): void {
    const entry: Entry = { written, value, role, rank, used: false, next: undefined };
    this.entries.push(entry);
    if (role.human && value !== null && value !== '') this.human = true;
    const { slot } = role;
    if (slot === undefined) return;
    let before = this.best[slot];
    if (!before || before.rank > rank) {
      entry.next = before;
      this.best[slot] = entry;
      return;
    }
    while (before.next && before.next.rank <= rank) before = before.next;
    entry.next = before.next;
    before.next = entry;
  }

  get recognised(): boolean {
    return this.human || this.entries.some(({ role }) => role.key);
  }

  first(slot: number): Entry | undefined {
    return this.best[slot];
  }

  hasAny(slots: readonly number[]): boolean {
    return slots.some((slot) => this.best[slot] !== undefined);
  }

  /** The value under one particular name of a key, without taking it. */
  named(slot: number, name: string): Json | undefined {
    let entry = this.first(slot);
    while (entry && entry.role.name !== name) entry = entry.next;
    return entry?.value;
  }

  /** The best value that `read` can make sense of. Blank text that it cannot is simply absent. */
  take<T>(slot: number, read: (value: Json, entry: Entry) => T | undefined): T | undefined {
    for (let entry = this.first(slot); entry; entry = entry.next) {
      const result = this.attempt(entry, read);
      if (result !== undefined) return result;
    }
    return undefined;
  }

  /** The lists under every name of a key, joined. Never empty. */
  takeAll<T>(slot: number, read: (value: Json) => T[] | undefined): T[] | undefined {
    let all: T[] | undefined;
    for (let entry = this.first(slot); entry; entry = entry.next) {
      const items = this.attempt(entry, read);
      if (items?.length) all = all ? all.concat(items) : items;
    }
    return all;
  }

  private attempt<T>(
    entry: Entry,
    read: (value: Json, entry: Entry) => T | undefined,
  ): T | undefined {
    const result = read(entry.value, entry);
    if (result !== undefined || isBlank(entry.value)) entry.used = true;
    else this.odd.push(entry);
    return result;
  }

  leftOver(): JsonObject | undefined {
    let extra: JsonObject | undefined;
    for (const { used, written, value, role } of this.entries) {
      if (used) continue;
      extra ??= {};
      if (role.key === 'extra' && this.canUnfold(value)) {
        for (const [key, inner] of Object.entries(value)) setOwn(extra, key, inner ?? null);
      } else setOwn(extra, written, value);
    }
    return extra;
  }

  private canUnfold(value: Json): value is JsonObject {
    if (!isJsonObject(value) || Object.keys(value).length === 0) return false;
    return this.entries.every(
      (other) => other.used || other.value === value || !Object.hasOwn(value, other.written),
    );
  }
}
