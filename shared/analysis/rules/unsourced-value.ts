import { excerptOf, type Leaf, leavesOf, pathName } from '../../base/json.ts';
import { wordsOf } from '../../model/events/effect.ts';
import { type Asked, unsupplied } from '../data-flow/unsupplied.ts';
import { isIdentifier } from '../data-flow/values.ts';
import type { Found } from '../steps/found.ts';
import type { LabelledStep } from '../steps/labelled-step.ts';
import type { RuleModule } from './rule.ts';

const MOST_ARGUMENTS = 500;
const LONGEST_QUOTE = 80;

interface FoundValue extends Found {
  /** Which of the field's values it is, so that it can be found again in redacted arguments. */
  nth?: number;
}

/** By the end of an argument's name: what a caller is meant to think up, or to write freely. */
const MADE_UP =
  /(?:idempoten\w{1,20}(?: \w+)?|(?:request|correlation|trace|dedup\w{0,20}|client|external) (?:id|token|key)|nonce|password|secret|(?<!user |account |host )name|filename|file|path|title|subject|slug|label|tag|branch|version|model|format|encoding|colou?r|size|content|text|string|str|body|message|description|comment|note|summary|pattern|time|timezone|date|period)s?$/;
/** Digits alone are as often an amount or a time. */
const NAMES_AN_ID = /\b(?:id|number|no|account|phone|ref|reference|order|ticket)s?$/;
const MEASURE = /^\d+(?:[a-z]{1,4}|x\d+|-?[qhw]\d+)$|^(?:utf|sha|iso|base|aes|rsa)-?[\d-]+$/i;
const CREATES = /^(?:create|insert|register|write|new|save|upsert)$/;

function identifierIn({ value }: Leaf): string | undefined {
  if (typeof value === 'boolean' || value === null) return undefined;
  const text = String(value).trim().replace(/^#/, '');
  return text.length <= 2000 && isIdentifier(text) && !MEASURE.test(text) ? text : undefined;
}

function isRightlyInvented(tool: string, { path }: Leaf, text: string): boolean {
  const name = path.findLast((part) => typeof part === 'string') ?? '';
  const key = wordsOf(name).join(' ');
  if (MADE_UP.test(key)) return true;
  if (/^\d+$/.test(text) && !NAMES_AN_ID.test(key) && !/[号码]$/.test(name)) return true;
  // The id of the very thing that the call creates.
  const words = wordsOf(tool);
  const owner = /^(?:new )?(?:(\w+) )?(?:id|uuid|key|code)$/.exec(key);
  if (!owner || !words.some((word) => CREATES.test(word))) return false;
  return owner[1] === undefined || owner[1] === words.at(-1);
}

const isWrite = ({ kind, effect, echo }: LabelledStep) =>
  !echo && (effect === 'write' || kind === 'action');

export const unsourcedValue: RuleModule<'unsourced-value'> = {
  name: 'unsourced-value',
  tier: null,

  find({ steps }) {
    const asked: (Asked & { field: string; nth: number })[] = [];
    // Only a value's first use can be the one that made it up.
    const met = new Set<string>();
    steps.forEach((write, step) => {
      if (!isWrite(write)) return;
      const counts = new Map<string, number>();
      for (const leaf of leavesOf(write.event.input).take(MOST_ARGUMENTS)) {
        const field = pathName(leaf.path);
        const nth = counts.get(field) ?? 0;
        counts.set(field, nth + 1);
        const text = identifierIn(leaf);
        if (text === undefined || met.has(text)) continue;
        met.add(text);
        if (!isRightlyInvented(write.name, leaf, text)) asked.push({ step, text, field, nth });
      }
    });

    const byField = Map.groupBy(unsupplied(steps, asked), ({ step, field }) => `${step} ${field}`);
    return [...byField.values()].map(([first]): FoundValue => {
      const { step, field, nth } = first!;
      return { step, source: null, nth, ...(field ? { field } : { variant: 'whole' }) };
    });
  },

  quote({ step, field = '', nth = 0 }: FoundValue, steps) {
    const { input } = steps[step]!.event;
    const values = leavesOf(input).filter(({ path }) => pathName(path) === field);
    const [leaf] = values.drop(nth);
    return { after: excerptOf(leaf?.value ?? '…', LONGEST_QUOTE) };
  },
};
