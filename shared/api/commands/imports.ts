import { z } from 'zod';
import { readOptionsSchema } from '../../model/imports/options.ts';
import type { ImportReport, ImportResult, Rejection } from '../../model/imports/report.ts';
import { SHARED_NAMESPACE, taskRefSchema } from '../../model/task-ref.ts';
import { query, write } from './command.ts';

const importId = z.number().int();

export const importCommands = {
  'imports.add': write<ImportResult>()(
    z.object({
      /** Handles that the host issued, never paths. */
      files: z.array(z.string()).min(1),
      options: readOptionsSchema.default({}),
      namespace: z.string().default(SHARED_NAMESPACE),
      /** The SHA-256 of each file that gets a namespace of its own. */
      apart: z.array(z.string()).default([]),
      /** Stores nothing if every file seems to need a mapping, so that the user can be asked first. */
      unlessUnmapped: z.boolean().default(false),
    }),
  ),
  'imports.remove': write<null>()(z.object({ importId })),
  /** Newest first. With a task, only those that hold some of it. */
  'imports.list': query<ImportReport[]>()(z.object({ task: taskRefSchema.optional() })),
  'imports.rejections': query<Rejection[]>()(
    z.object({
      importId,
      offset: z.number().int().min(0).default(0),
      limit: z.number().int().min(1).max(1000).default(100),
    }),
  ),
};
