import { passes } from '../../../shared/analysis/steps/outcome.ts';
import type { FoundScore } from '../../../shared/api/commands/annotations.ts';
import { outcomeSchema, type OutcomeSetting } from '../../../shared/model/settings/settings.ts';

export const CONDITIONS = ['yes', 'no', 'at_least', 'at_most', 'between', 'equals'] as const;

/** The outcome setting as it is typed. An empty `score` leaves the outcome to the log. */
export interface OutcomeDraft {
  score: string;
  condition: (typeof CONDITIONS)[number];
  at_least: string;
  at_most: string;
  equals: string;
}

export const TYPED = {
  yes: [],
  no: [],
  at_least: ['at_least'],
  at_most: ['at_most'],
  between: ['at_least', 'at_most'],
  equals: ['equals'],
} as const;

function conditionOf({ at_least, at_most, equals }: Partial<OutcomeSetting>) {
  if (at_least !== undefined) return at_most === undefined ? 'at_least' : 'between';
  if (at_most !== undefined) return 'at_most';
  return equals === false ? 'no' : (equals ?? true) === true ? 'yes' : 'equals';
}

export function outcomeDraft(setting: OutcomeSetting | null): OutcomeDraft {
  const { score = '', at_least = '', at_most = '', equals = '' } = setting ?? {};
  return {
    score,
    condition: conditionOf(setting ?? {}),
    at_least: String(at_least),
    at_most: String(at_most),
    equals: typeof equals === 'boolean' ? '' : String(equals),
  };
}

/** Only a yes-or-no score comes with a condition; a threshold or a label is the user's to give. */
export function draftFor({ name, values, range }: FoundScore): OutcomeDraft {
  const isYesOrNo = values.every(({ value }) => passes(value, { score: name }) !== null);
  const condition = isYesOrNo ? 'yes' : range ? 'at_least' : 'equals';
  return { ...outcomeDraft({ score: name }), condition };
}

/** Undefined while it is not valid. */
export function readOutcomeDraft(draft: OutcomeDraft): OutcomeSetting | null | undefined {
  const { score, condition } = draft;
  if (score === '') return null;
  const typed = TYPED[condition].map((key) => {
    const text = draft[key].trim();
    return [key, key === 'equals' || text === '' ? text : Number(text)] as const;
  });
  const given = condition === 'no' ? { equals: false } : Object.fromEntries(typed);
  return outcomeSchema.safeParse({ score, ...given }).data;
}
