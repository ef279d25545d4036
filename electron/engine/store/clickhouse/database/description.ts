import { z } from 'zod';
import { RULES_VERSION } from '../../../../../shared/analysis/analyse.ts';
import { UserError } from '../../../../../shared/i18n/message.ts';
import { readOptionsSchema } from '../../../../../shared/model/imports/options.ts';
import { DERIVED_VERSION } from '../../derived/versions.ts';
import { sourceSchema } from '../source/find-source.ts';

/** Of the tables. A release that changes them must migrate the earlier ones. */
export const FORMAT = 1;

/** Rises with any change to what is derived of a task. */
export const ANALYSIS = RULES_VERSION + DERIVED_VERSION;

const descriptionSchema = z.object({
  format: z.int(),
  /** That of the newest Inquest that has scanned into it. */
  analysis: z.int(),
  source: sourceSchema,
  options: readOptionsSchema,
  cluster: z.string().optional(),
});

/** What makes a database a workspace. Only a scan writes it. */
export type Description = z.infer<typeof descriptionSchema>;

export function readDescription(text: string, name: string): Description {
  const written = JSON.parse(text) as Description;
  if (written.format > FORMAT || written.analysis > ANALYSIS)
    throw new UserError('database.newer', { name });
  return descriptionSchema.parse(written);
}
