import { type Rule, RULES } from '../../analysis/finding.ts';
import { LAUNDERING_RULES } from '../../analysis/laundering/laundering-finding.ts';
import { UserError } from '../../i18n/message.ts';
import type { Status } from '../../model/events/event.ts';
import type { OUTCOMES } from './filter.ts';
import { foldText, queryTerms, type Term } from './terms.ts';

export const FILTER_NAMES = ['tool', 'agent', 'status', 'rule', 'outcome'] as const;
export type FilterName = (typeof FILTER_NAMES)[number];

const OUTCOME_WORDS = { good: 'right', bad: 'wrong', unknown: 'unknown' } as const;

/** Of the filters whose values do not come from a log. */
export const FILTER_VALUES = {
  status: ['ok', 'error', 'timeout'] satisfies Status[],
  rule: [...RULES, 'laundering'],
  outcome: ['good', 'bad', 'unknown'] satisfies (keyof typeof OUTCOME_WORDS)[],
} as const;

const MOST_FILTERS = 12;
const QUOTATION = '["“”][^"“”]*["“”]?';
/** Quotations are matched only to be ignored. A value that starts with `//` is an address. */
const FILTER = new RegExp(
  String.raw`(?<![a-z\d])${QUOTATION}|(?<!\S)(${FILTER_NAMES.join('|')})[:：](?!//)(${QUOTATION}|\S*)`,
  'gi',
);

export interface WrittenFilter {
  name: FilterName;
  /** Without its quotes. With none, the name and its colon are only text. */
  value: string;
  start: number;
  end: number;
}

/** What one step must be, all at once. Names are folded. */
export interface Traits {
  tool?: string;
  agent?: string;
  status?: string;
}

/** Every part must hold. */
export interface Query {
  /** What was typed, less its filters. */
  text: string;
  terms: Term[];
  /** The task has a step for each. */
  steps: Traits[];
  /** The task has a finding of some rule in each list. */
  rules: (readonly Rule[])[];
  /** Any of them, since a task has only one. */
  outcomes: (typeof OUTCOMES)[number][];
}

export function writtenFilters(text: string): WrittenFilter[] {
  return [...text.matchAll(FILTER)].flatMap(({ 0: whole, 1: name, 2: value = '', index }) =>
    name
      ? {
          name: name.toLowerCase() as FilterName,
          value: value.replace(/^["“”]|["“”]$/g, '').trim(),
          start: index,
          end: index + whole.length,
        }
      : [],
  );
}

/** The words of a query. Unlike `parseQuery`, it refuses nothing. */
export function withoutFilters(text: string): string {
  const filters = writtenFilters(text).filter(({ value }) => value);
  const rest = filters
    .reduceRight((left, { start, end }) => left.slice(0, start) + left.slice(end), text)
    .trim();
  // A quotation that has only just been opened asks for nothing yet.
  return filters.length > 0 && /^["“”\s]*$/.test(rest) ? '' : rest;
}

function known<Name extends keyof typeof FILTER_VALUES>(name: Name, value: string) {
  const choices: readonly (typeof FILTER_VALUES)[Name][number][] = FILTER_VALUES[name];
  const found = choices.find((choice) => choice === value);
  if (found) return found;
  throw new UserError(`search.unknown.${name}`, { value, choices: choices.join(', ') });
}

/** Refuses a filter whose value no log could hold. */
export function parseQuery(typed: string): Query {
  const filters = writtenFilters(typed).filter(({ value }) => value);
  if (filters.length > MOST_FILTERS) throw new UserError('search.too-many', { most: MOST_FILTERS });
  const valuesOf = (name: FilterName) =>
    filters.filter((filter) => filter.name === name).map(({ value }) => foldText(value));

  let steps: Traits[] = [];
  for (const name of ['tool', 'agent', 'status'] as const) {
    const values = valuesOf(name).map((value) => (name === 'status' ? known(name, value) : value));
    if (values.length === 0) continue;
    const earlier = steps.length > 0 ? steps : [{}];
    steps = earlier.flatMap((traits) => values.map((value) => ({ ...traits, [name]: value })));
  }
  const text = withoutFilters(typed);
  return {
    text,
    terms: queryTerms(text),
    steps,
    rules: valuesOf('rule')
      .map((value) => known('rule', value))
      .map((rule) => (rule === 'laundering' ? LAUNDERING_RULES : [rule])),
    outcomes: valuesOf('outcome').map((value) => OUTCOME_WORDS[known('outcome', value)]),
  };
}
