import { z } from 'zod';
import { type DatabaseStatus, loginSchema } from '../../model/imports/database.ts';
import { query, write } from './command.ts';

export const databaseCommands = {
  /** Null for a workspace that is a file. */
  'database.status': query<DatabaseStatus | null>()(z.object({})),
  /** In the system's key store. Null removes all of the server's. */
  'database.keepPassword': write<null>()(
    z.object({ address: z.string(), key: loginSchema.nullable() }),
  ),
};
