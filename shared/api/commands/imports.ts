import { z } from 'zod';
import type { LiveStream } from '../../model/imports/live-stream.ts';
import { readOptionsSchema } from '../../model/imports/options.ts';
import type { ImportReport, ImportResult, Rejection } from '../../model/imports/report.ts';
import { SHARED_NAMESPACE, taskRefSchema } from '../../model/task-ref.ts';
import { query, write } from './command.ts';

const importId = z.number().int();

const reading = {
  options: readOptionsSchema.default({}),
  namespace: z.string().default(SHARED_NAMESPACE),
};

/** Streams run beside the writer, so even their list is asked of it. They end with the engine. */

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
  'live.list': write<LiveStream[]>()(z.object({})),
  /** Port 0 takes any free one. */
  'live.receive': write<LiveStream>()(
    z.object({
      port: z.number().int().min(0).max(65535),
      allowHosts: z.array(z.string()).default([]),
      ...reading,
    }),
  ),
  /** Until the receiver is switched off. */
  'live.allowHost': write<null>()(z.object({ host: z.string() })),
  /** One stream for each handle. What is already being followed is left as it is. */
  'live.follow': write<LiveStream[]>()(z.object({ files: z.array(z.string()).min(1), ...reading })),
  /** Resolves when the batches stored so far are analysed. Queries wait for that by themselves. */
  'live.catchUp': write<null>()(z.object({})),
  /** What the stream brought stays, as an import. */
  'live.stop': write<null>()(z.object({ id: z.number().int() })),
};
