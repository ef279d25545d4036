import type { databaseCommands } from '../../../shared/api/commands/database.ts';
import { readDatabaseAddress } from '../../../shared/model/imports/database.ts';
import { keepKey } from '../system/key-store.ts';
import type { Handlers } from './context.ts';

export const databaseHandlers: Handlers<keyof typeof databaseCommands> = {
  'database.status': (_input, { store }) => store.status(),

  async 'database.keepPassword'({ address, key }) {
    await keepKey(readDatabaseAddress(address).address.url, key);
    return null;
  },
};
