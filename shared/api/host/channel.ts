import { z } from 'zod';
import { loginSchema } from '../../model/imports/database.ts';
import { taskRefSchema } from '../../model/task-ref.ts';
import { LANGUAGE_CHOICES } from '../../i18n/language.ts';
import { type HostEvent, type OpenWorkspace, type Preferences, THEMES } from './host.ts';
import type { Receipt } from './receipts.ts';

/** What a page may ask of its host. Nothing here can name a file. */
export const hostRequestSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('switch-workspace'), id: z.int(), to: z.enum(['sample', 'own']) }),
  z.object({
    type: z.literal('open-database'),
    id: z.int(),
    address: z.string(),
    key: loginSchema.optional(),
  }),
  z.object({
    type: z.literal('set-preferences'),
    id: z.int(),
    preferences: z.object({
      theme: z.enum(THEMES).optional(),
      language: z.enum(LANGUAGE_CHOICES).optional(),
    }),
  }),
  z.object({
    type: z.literal('keep-width'),
    id: z.int(),
    panel: z.string().max(100),
    width: z.number().positive(),
  }),
  z.object({
    type: z.literal('keep-task'),
    id: z.int(),
    /** The one that the page showed, which the host may have left since. */
    workspace: z.object({ name: z.string(), sample: z.boolean(), address: z.string().optional() }),
    task: taskRefSchema,
  }),
  z.object({ type: z.literal('forget-tasks'), id: z.int(), tasks: z.array(taskRefSchema) }),
]);
export type HostRequest = z.infer<typeof hostRequestSchema>;

/** A browser numbers its requests from 1, since a closing tab may post one a second time. */
export const numberedRequestSchema = z.object({ number: z.int().positive(), request: z.unknown() });
export type NumberedRequest = z.infer<typeof numberedRequestSchema>;

export interface Hello extends OpenWorkspace {
  type: 'hello';
  preferences: Preferences;
  widths: Record<string, number>;
}

/** One ordered stream, so that a request's events arrive before its `done`. */
export type HostReply = Hello | { type: 'event'; event: HostEvent } | ({ type: 'done' } & Receipt);
