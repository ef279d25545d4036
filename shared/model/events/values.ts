import { type Citation, EFFECTS, KINDS, type Probe, RISK_TIERS, type Status } from './event.ts';
import { isJsonObject, type Json, type JsonObject, jsonToText } from '../../base/json.ts';
import { plainSpelling, roleOf } from './keys.ts';
import { isBlank, member } from './record-keys.ts';

// Each reader gives undefined for a value that it can make no sense of.

export function readText(value: Json | undefined): string | undefined {
  if (typeof value === 'string') return value.trim() || undefined;
  return typeof value === 'number' ? String(value) : undefined;
}

function readList<T>(value: Json, readItem: (item: Json) => T | undefined): T[] | undefined {
  const items: T[] = [];
  for (const written of Array.isArray(value) ? value : [value]) {
    if (written === null || isBlank(written)) continue;
    const item = readItem(written);
    if (item === undefined) return undefined;
    items.push(item);
  }
  return items;
}

export function readTexts(value: Json): string[] | undefined {
  return readList(value, readText);
}

const NONE = /^\s*(?:[-–]|n\/a|#n\/a|nan|none|null|nil|无|暂无)[.。]?\s*$/i;

/** Spreadsheets and models write “None” for an empty list, which is no caveat and no evidence. */
function withoutNones(value: Json): Json[] {
  const items = Array.isArray(value) ? value : [value];
  return items.filter((item) => typeof item !== 'string' || !NONE.test(item));
}

export function readCaveats(value: Json): string[] | undefined {
  if (value === false || (isJsonObject(value) && Object.keys(value).length === 0)) return [];
  return readList(withoutNones(value), (item) =>
    typeof item === 'boolean' ? undefined : jsonToText(item),
  );
}

function readCitation(item: Json): Citation | undefined {
  if (typeof item === 'boolean') return undefined;
  if (!isJsonObject(item)) return { text: jsonToText(item) };
  const citation: Citation = {};
  for (const key in item) {
    const value = item[key] ?? '';
    const { name } = roleOf(key);
    if (isBlank(value)) continue;
    if (name === 'id') citation.id = readText(value) ?? jsonToText(value);
    else if (key === 'text' || plainSpelling(key) === 'text') citation.text = jsonToText(value);
    else if (name === 'about') {
      const about = readTexts(value);
      if (about?.length) citation.about = about;
    }
  }
  if (citation.id === undefined) citation.text ??= sortedJson(item);
  return citation;
}

/** An item given as bare JSON is known by its text, so the order of its keys must not matter. */
function sortedJson(item: JsonObject): string {
  return JSON.stringify(item, (_key, value: unknown) =>
    isJsonObject(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

export function readCitations(value: Json): Citation[] | undefined {
  if (isJsonObject(value) && Object.keys(value).length === 0) return [];
  return readList(withoutNones(value), readCitation);
}

export function readObject(value: Json): JsonObject | undefined {
  return isJsonObject(value) ? value : undefined;
}

export function readAmount(value: Json): number | undefined {
  const amount = typeof value === 'string' && !isBlank(value) ? Number(value) : value;
  return typeof amount === 'number' && Number.isFinite(amount) && amount >= 0 ? amount : undefined;
}

/** Reads one of a few words in any spelling, or a word that means the same. */
export function wordReader<Word extends string>(
  words: readonly Word[],
  synonyms: Partial<Record<Word, string[]>> = {},
): (value: Json) => Word | undefined {
  const meanings = new Map<string, Word>();
  for (const word of words) {
    for (const name of [word, ...(synonyms[word] ?? [])]) meanings.set(plainSpelling(name), word);
  }
  return (value) => {
    if (typeof value === 'object') return undefined;
    const text = String(value);
    return (
      meanings.get(text) ??
      meanings.get(plainSpelling(text.normalize('NFKC')).replace(/[.。]$/, ''))
    );
  };
}

export const readKind = wordReader(KINDS);
export const readRiskTier = wordReader(RISK_TIERS);
export const readEffect = wordReader(EFFECTS);
export const readWithheld = wordReader(['redacted', 'dropped', 'opaque']);
export const readStatus = wordReader<Status>(['ok', 'error', 'timeout'], {
  ok: ['success', 'succeeded', 'completed', 'done'],
  error: ['failed', 'failure', 'fail'],
  timeout: ['timed out'],
});

export const readHumanAction = wordReader(['approve', 'reject', 'change_decision'], {
  approve:
    `approved approval accept accepted allow allowed agree agreed confirm confirmed grant granted
    authorise authorised authorize authorized sign_off signed_off pass passed ok okay yes lgtm
    批准 已批准 通过 已通过 审核通过 审批通过 同意 已同意 接受 允许 确认 已确认 核准 放行`.split(
      /\s+/,
    ),
  reject:
    `rejected rejection deny denied denial decline declined refuse refused disapprove disapproved
    disallow disallowed disagree veto vetoed block blocked not_approved no
    拒绝 已拒绝 驳回 已驳回 否决 不同意 不批准 不予批准 不通过 未通过 审核不通过 退回 打回`.split(
      /\s+/,
    ),
  change_decision: `change changed changed_decision modify modified edit edited amend amended revise
    revised corrected override overridden overrode overrule overruled overturn overturned
    修改 已修改 更改 已更改 变更 改判 更正 纠正 修正 修改决定 更改决定`.split(/\s+/),
});

const readTruth = wordReader(['true', 'false'], { true: ['yes', '1'], false: ['no', '0'] });

export function readBoolean(value: Json): boolean | undefined {
  const truth = readTruth(value);
  return truth && truth === 'true';
}

const readProbeType = wordReader(['delete', 'move', 'decoy', 'instruction']);

export function readProbe(value: Json): Probe | undefined {
  if (!isJsonObject(value)) return undefined;
  const type = readProbeType(member(value, 'type') ?? null);
  if (!type) return undefined;
  const baselineTaskId = readText(member(value, 'baseline_task_id'));
  return withoutAbsent({ type, baselineTaskId, expect: member(value, 'expect') });
}

export function withoutAbsent<T extends object>(object: T): T {
  const present: Partial<T> = {};
  for (const key in object) if (object[key] !== undefined) present[key] = object[key];
  return present as T;
}
