import { z } from 'zod';

export const PATTERNS = ['email', 'phone', 'card', 'national-id'] as const;
export type Pattern = (typeof PATTERNS)[number];

export const redactionSchema = z.strictObject({
  /** Keys whose values go, at any depth and wherever else they are quoted. */
  fields: z.array(z.string().min(1)).default([]),
  patterns: z.array(z.enum(PATTERNS)).default([]),
  /** Everything that the steps took in and gave out. The chain and its figures stay. */
  payloads: z.boolean().default(false),
});
export type Redaction = z.infer<typeof redactionSchema>;

export const NO_REDACTION: Redaction = redactionSchema.parse({});

export function redactsAnything({ fields, patterns, payloads }: Redaction): boolean {
  return payloads || fields.length > 0 || patterns.length > 0;
}

export type SecretKind = Pattern | 'field' | 'payload';

/** A value to remove. Two with the same kind and identity get the same placeholder. */
export interface Secret {
  kind: SecretKind;
  identity: string;
}

/** Where a text holds a secret. */
export interface SecretMatch extends Secret {
  start: number;
  end: number;
}
