import type { Kind } from './event.ts';
import type { Json } from '../../base/json.ts';
import { SLOT } from './keys.ts';
import type { RecordKeys } from './record-keys.ts';

const ASKS = new RegExp(
  [
    String.raw`\bclarif(?:y|ication)|\bpre ?screen|\bescalat(?:e|ion)`,
    String.raw`\b(?:ask|consult) (?:an? |the )?(?:user|customer|human|person)\b`,
    String.raw`\b(?:to|request|needs?|requires?) (?:an? )?(?:human|person)\b(?! resources)`,
    String.raw`\b(?:human|manual) (?:review|hand ?off|hand ?over)\b|^human$`,
    '澄清|追问|预筛|预审|转人工|人工(?:审核|复核|介入|处理)',
  ].join('|'),
);
const DECLINES = /\b(?:no|not|without|skip)\b|无需|不需|不用/;
/** Anything longer is prose that may merely mention a person. */
const LONGEST_REQUEST = 80;

function asksForHelp(value: Json | undefined): boolean {
  if (typeof value !== 'string' || value.length > LONGEST_REQUEST) return false;
  const words = value
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[_-]+/g, ' ')
    .toLowerCase();
  return ASKS.test(words) && !DECLINES.test(words);
}

export function inferKind(keys: RecordKeys): Kind {
  if (keys.human) return 'review';
  const action = keys.named(SLOT.name, 'action');
  const decision = keys.named(SLOT.output, 'decision');
  if (asksForHelp(action) || asksForHelp(decision)) return 'escalation';
  if (keys.named(SLOT.name, 'tool') || keys.named(SLOT.output, 'observation') !== undefined)
    return 'tool';
  return action || (decision !== undefined && decision !== '') ? 'decision' : 'reasoning';
}
