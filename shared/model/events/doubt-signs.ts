import { isJsonObject, type Json } from '../../base/json.ts';
import { type EventKey, roleOf } from './keys.ts';

/** The keys that show an output to be speaking of its own certainty. */
export const DOUBT_KEYS = new Set<EventKey | undefined>([
  'confidence',
  'uncertainty',
  'uncertainty_context',
  'alternatives',
  'evidence',
  'counter_evidence',
  'caveats',
  'low_confidence_fields',
]);

/** Any text that states a confidence, or holds one of those keys, has one of these. */
const DOUBT_WORDS =
  /confiden|certain|% ?sure|cent sure|evidence|caveat|alternative|predictions|missing.?info|knowledge.?gaps|assumptions.?made|置信|信心|把握|确信|可信度|确定|缺失信息|备选/i;

/** A quick test that lets most outputs pass unread. */
export function mayContainDoubt(output: Json | undefined): boolean {
  if (typeof output === 'string') return DOUBT_WORDS.test(output);
  if (!isJsonObject(output)) return false;
  for (const key in output) if (DOUBT_KEYS.has(roleOf(key).key)) return true;
  return false;
}
