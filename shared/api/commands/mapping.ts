import { z } from 'zod';
import { readOptionsSchema } from '../../model/imports/options.ts';
import type { FileShape, Preview } from './mapping-preview.ts';
import { write } from './command.ts';

const file = z.object({
  /** The handle of one file or folder. Hosts look for handles under this key. */
  files: z.array(z.string()).length(1),
  /** In a folder, picks the file as reports name it. */
  name: z.string().optional(),
});

/** Only the writer knows the handles, so even those that change nothing are writes. */
export const mappingCommands = {
  'mapping.shape': write<FileShape>()(file.extend({ encoding: z.string().optional() })),
  'mapping.preview': write<Preview>()(file.extend({ options: readOptionsSchema })),
  /** For later files of the same shape. Null forgets what was saved. */
  'mapping.save': write<null>()(file.extend({ options: readOptionsSchema.nullable() })),
};
