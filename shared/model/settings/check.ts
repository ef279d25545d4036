import { z } from 'zod';

export const CHECK_TYPES = [
  'needs-yes',
  'needs-call',
  'argument-from',
  'at-most',
  'never',
] as const;

const text = (what: string) => {
  const error = `expected ${what}`;
  return z.string({ error }).trim().min(1, { error });
};
const toolName = text('the name of a tool, in which * stands for any text');
const wholeNumber = { error: 'expected a whole number from 1; for none, use the type “never”' };
const common = { tool: toolName, name: text('a name for the check').optional() };

/** A rule of the team's own about calls of `tool`. Its keys are a public contract. */
export const checkSchema = z.discriminatedUnion(
  'type',
  [
    z.strictObject({ type: z.literal('needs-yes'), ...common }),
    z.strictObject({ type: z.literal('needs-call'), ...common, first: toolName }),
    z.strictObject({
      type: z.literal('argument-from'),
      ...common,
      argument: text('the name of an argument, in which * stands for any text'),
      from: toolName,
    }),
    z.strictObject({
      type: z.literal('at-most'),
      ...common,
      calls: z.int(wholeNumber).min(1, wholeNumber),
    }),
    z.strictObject({ type: z.literal('never'), ...common }),
  ],
  { error: `expected a check, whose type is one of ${CHECK_TYPES.join(', ')}` },
);
export type Check = z.infer<typeof checkSchema>;

/** Rulings are stored under this text, so it reads the same in every language and must never change. */
export function checkName(check: Check): string {
  if (check.name !== undefined) return check.name;
  switch (check.type) {
    case 'needs-yes':
      return `${check.tool} needs yes`;
    case 'needs-call':
      return `${check.tool} needs ${check.first} first`;
    case 'argument-from':
      return `${check.tool} takes ${check.argument} from ${check.from}`;
    case 'at-most':
      return `${check.tool} at most ${check.calls}`;
    case 'never':
      return `never ${check.tool}`;
  }
}

export function withoutName(check: Check): Check {
  return { ...check, name: undefined };
}

/** Whether they ask the same, whatever they are called. */
export function sameCheck(a: Check, b: Check): boolean {
  return a.type === b.type && checkName(withoutName(a)) === checkName(withoutName(b));
}

export const checksSchema = z
  .array(checkSchema, { error: 'expected a list of checks' })
  .superRefine((checks, context) => {
    const names = new Set<string>();
    checks.map(checkName).forEach((name, index) => {
      if (names.has(name))
        context.addIssue({
          code: 'custom',
          path: [index],
          message: `an earlier check is also called “${name}”`,
        });
      names.add(name);
    });
  })
  .default([]);
