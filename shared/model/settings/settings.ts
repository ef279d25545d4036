import { z } from 'zod';
import { EFFECTS, KINDS, RISK_TIERS } from '../events/event.ts';
import { checksSchema } from './check.ts';

/** A score's name, and what passes. With no condition, only a yes or a no is read. */
export const outcomeSchema = z
  .strictObject({
    score: z.string().trim().min(1),
    at_least: z.number().optional(),
    at_most: z.number().optional(),
    equals: z.union([z.string().trim().min(1), z.number(), z.boolean()]).optional(),
  })
  .refine(
    ({ at_least, at_most, equals }) => equals === undefined || (at_least ?? at_most) === undefined,
    {
      path: ['equals'],
      error: 'equals cannot be given with at_least or at_most',
    },
  )
  .refine(({ at_least = -Infinity, at_most = Infinity }) => at_least <= at_most, {
    path: ['at_least'],
    error: 'at_least must not be over at_most',
  })
  .nullable()
  .default(null);

export type OutcomeSetting = NonNullable<z.infer<typeof outcomeSchema>>;

const probability = z.number().min(0).max(1);

const stepLabelSchema = z.strictObject({
  kind: z.enum(KINDS).optional(),
  effect: z.enum(EFFECTS).optional(),
  about: z.array(z.string()).optional(),
  risk_tier: z.enum(RISK_TIERS).optional(),
});
export type StepLabel = z.infer<typeof stepLabelSchema>;

/** Names come from logs, and `z.record` would drop the name `__proto__`. */
function byName<Value>(value: z.ZodType<Value>) {
  const asMap = (given: unknown) =>
    typeof given === 'object' && given && !Array.isArray(given)
      ? new Map(Object.entries(given))
      : given;
  return z
    .preprocess(asMap, z.map(z.string(), value, { error: 'expected an object' }))
    .transform((named): Record<string, Value> => Object.fromEntries(named))
    .default({});
}

const terms = byName(z.string());
const glossarySchema = z.strictObject({ steps: terms, fields: terms, values: terms });
export type Glossary = z.infer<typeof glossarySchema>;

/** Also the format of `--settings FILE`, so its keys are a public contract. */
export const settingsSchema = z
  .strictObject({
    rise: probability.gt(0).default(0.1),
    low: probability.default(0.6),
    high: probability.default(0.85),
    evidence: z.enum(['auto', 'believed', 'observed']).default('auto'),
    /** By step name; overrides the log. */
    steps: byName(stepLabelSchema),
    /** Fields to watch beyond those that the log implies, and fields never to watch. */
    watch: z.array(z.string()).default([]),
    unwatch: z.array(z.string()).default([]),
    checks: checksSchema,
    outcome: outcomeSchema,
    /** Words for explanations and reports. It changes no finding. */
    glossary: glossarySchema.prefault({}),
  })
  .refine(({ low, high }) => low < high, { path: ['low'], error: 'low must be under high' });
export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = settingsSchema.parse({});
