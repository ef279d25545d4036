import { z } from 'zod';
import { readOptionsSchema } from '../../model/imports/options.ts';
import type { LiveStream } from '../../model/imports/live-stream.ts';
import { SHARED_NAMESPACE } from '../../model/task-ref.ts';
import { write } from './command.ts';

const reading = {
  options: readOptionsSchema.default({}),
  namespace: z.string().default(SHARED_NAMESPACE),
};

/** Streams run beside the writer, so even their list is asked of it. They end with the engine. */
export const liveCommands = {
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
  /** What the stream brought stays, as an import. */
  'live.stop': write<null>()(z.object({ id: z.number().int() })),
};
