import { z } from 'zod';
import { BREACHES } from '../../analysis/checks/breach.ts';
import { type Check, checkSchema } from '../../model/settings/check.ts';
import { RISK_TIERS } from '../../model/events/event.ts';

export const FIGURES = ['stated', 'supported', 'margin'] as const;
export type Figure = (typeof FIGURES)[number];

/** A rule that stops a task for a person. Steps go by name, so that it applies to every task. */
export const gateSchema = z.discriminatedUnion('type', [
  /** Without a name, any watched field. */
  z.object({ type: z.literal('field'), field: z.string().optional() }),
  /** Without a name, at any step. */
  z.object({ type: z.enum(FIGURES), under: z.number().min(0).max(1), step: z.string().optional() }),
  z.object({ type: z.literal('step'), step: z.string() }),
  /** This tier or a riskier one. */
  z.object({ type: z.literal('tier'), tier: z.enum(RISK_TIERS) }),
  /** It stops the call that would break it. */
  checkSchema,
]);
export type Gate = z.infer<typeof gateSchema>;

export function isCheck(gate: Gate): gate is Check {
  return 'tool' in gate;
}

const count = z.number().int().min(0);
const namedStep = z.object({ id: z.string(), name: z.string() });

/** What a gate makes of one task. Steps go by id, so that it can be saved. */
export const trialSchema = z.discriminatedUnion('result', [
  z.object({ result: z.enum(['passed', 'unjudged']) }),
  z.object({
    /** A `late` stop comes after the last action, and holds nothing. */
    result: z.enum(['held', 'late']),
    stop: namedStep,
    /** The figure that fell short, or the field that changed or was dropped. */
    figure: z.number().optional(),
    changed: z.string().optional(),
    dropped: z.string().optional(),
    /** How the call broke a check. */
    breach: z.enum(BREACHES).optional(),
    /** How many steps had committed by then; for a check, how many actions. */
    committed: count,
    /** Calls of unknown effect before the stop, in a task in which no action is known. */
    unmarkedCalls: count,
    /** The last step that a stop can prevent. */
    last: namedStep,
  }),
]);
export type Trial = z.infer<typeof trialSchema>;

const FIRST_GROUPS = [
  'all',
  'wrong',
  'wrongHeld',
  'right',
  'rightHeld',
  'unknown',
  'unknownHeld',
  'judged',
  'unjudged',
  'held',
  'late',
] as const;
/** Counts that an earlier release saved lack these. */
const LATER_GROUPS = ['wrongJudged', 'rightJudged', 'unknownJudged', 'wrongUnjudged'] as const;
export const GROUPS = [...FIRST_GROUPS, ...LATER_GROUPS] as const;
export type Group = (typeof GROUPS)[number];

/** What a gate makes of a workspace. */
const countsSchema = z.object({
  tasks: z.record(z.enum(GROUPS), count),
  /** The logs’ own timed reviews, without rubber stamps and timeouts; null if there are none. */
  reviews: z.object({ count, medianSeconds: z.number() }).nullable(),
});
export type GateCounts = z.infer<typeof countsSchema>;

const savedCountsSchema = countsSchema.extend({
  tasks: z.union([countsSchema.shape.tasks, z.record(z.enum(FIRST_GROUPS), count)]),
});
export type SavedGateCounts = z.infer<typeof savedCountsSchema>;

/** `tally` is null if the replay over the workspace did not finish. */
export const attemptSchema = z.object({
  gate: gateSchema,
  trial: trialSchema,
  tally: savedCountsSchema.nullable(),
});
export type Attempt = z.infer<typeof attemptSchema>;
