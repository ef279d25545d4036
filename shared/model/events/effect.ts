import type { Effect } from './event.ts';
import { embeddedJson, isJsonObject, type Json, type JsonObject } from '../../base/json.ts';
import { remembering } from '../../base/remember.ts';

const wordSet = (words: string) => new Set(words.split(/\s+/));

const READS = wordSet(
  `get list search find read check lookup look query fetch view show describe retrieve calculate
  count browse grep glob ls inspect compute`,
);
const WRITES = wordSet(
  `create update delete cancel book send pay refund return exchange modify edit write post set
  remove insert submit upload save append rename approve reject publish enable disable`,
);
/** These are as often nouns or arithmetic, so they count only before an object: `transfer_funds`. */
const WRITES_WHEN_FIRST = wordSet(
  'add apply assign change charge close move place put reschedule reserve reset schedule transfer',
);
const CHINESE_VERB =
  /(查询|查找|查看|获取|搜索|检索|读取|计算)|(创建|更新|删除|取消|预订|发送|支付|退款|退货|修改|写入|提交)/;
const HAND_OFF =
  /(?:^| )(?:transfer (?:back )?to(?! account| bank| savings| wallet)|escalate|hand ?off)(?: |$)/;

/** A server's name, as in `mcp__search__delete_index`, says nothing of the tool. */
export function wordsOf(name: string): string[] {
  return name
    .slice(0, 200)
    .replace(/^.*(?:__|[.:/])(?=[^_.:/])/, '')
    .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3 $2$4')
    .toLowerCase()
    .split(/[^a-z]+/)
    .filter(Boolean);
}

export const isHandOffName = remembering((name) => HAND_OFF.test(wordsOf(name).join(' ')));

/** The tool through which an agent hands in its answer. */
export function isFinalAnswerName(name: string): boolean {
  return /^final_(?:answer|result)$/i.test(name);
}

/** By the first verb of a tool's name; undefined where it has none, and for a hand-off. */
export const effectOfName = remembering((name): Effect | undefined => {
  const words = wordsOf(name);
  if (HAND_OFF.test(words.join(' '))) return undefined;
  if (words.length > 1 && WRITES_WHEN_FIRST.has(words[0]!)) return 'write';
  const verb = words.find((word) => READS.has(word) || WRITES.has(word));
  if (verb) return READS.has(verb) ? 'read' : 'write';
  const chinese = CHINESE_VERB.exec(name);
  return chinese ? (chinese[1] ? 'read' : 'write') : undefined;
});

/** MCP's `readOnlyHint`, among a tool's keys or a span's attributes, or in their `annotations`. */
export function hintedEffect(keys: JsonObject | undefined): Effect | undefined {
  for (const key in keys) {
    const value = keys[key];
    if (/read_?only_?hint$/i.test(key) && /^(?:true|false)$/i.test(String(value)))
      return String(value).toLowerCase() === 'true' ? 'read' : 'write';
    if (!key.endsWith('annotations')) continue;
    const inner: Json | undefined = typeof value === 'string' ? embeddedJson(value) : value;
    const effect = isJsonObject(inner) ? hintedEffect(inner) : undefined;
    if (effect) return effect;
  }
  return undefined;
}
