import type { CommandName } from '../../shared/api/commands/index.ts';
import { UserError } from '../../shared/i18n/message.ts';
import { readDatabaseAddress, workspaceAddress } from '../../shared/model/imports/database.ts';
import type { Engine } from './engine.ts';
import { commandNamed, startLocalEngine } from './local-engine.ts';
import type { ClickHouseOptions } from './store/clickhouse/clickhouse-store.ts';

/** The others bring or remove tasks, and are refused before they read a file or open a port. */
const OFFERED_WRITES = new Set<string>([
  'conclusions.edit',
  'database.keepPassword',
  'fleet.rollUp',
  'gates.save',
  'live.catchUp',
  'live.list',
  'proposals.add',
  'search.index',
  'servers.keepKey',
  'settings.set',
] satisfies CommandName[]);

/** The server does the long work, so one thread serves. */
export async function openDatabaseEngine(
  text: string,
  options: ClickHouseOptions,
): Promise<Engine> {
  const { address, key } = readDatabaseAddress(text);
  const { openClickHouse } = await import('./store/clickhouse/clickhouse-store.ts');
  const local = startLocalEngine(
    await openClickHouse(workspaceAddress(address), { ...options, key: options.key ?? key }),
  );
  let closed: Promise<void> | undefined;
  return {
    async call(name, input, callOptions) {
      if (commandNamed(name).access === 'write' && !OFFERED_WRITES.has(name))
        throw new UserError('database.not-offered');
      return local.call(name, input, callOptions);
    },
    onChange: local.onChange,
    grant() {
      throw new UserError('database.not-offered');
    },
    settled: local.settled,
    // Stale tasks may be a scan's work for hours, and only the figures need wait for that.
    analysed: async () => {},
    close: () => (closed ??= local.close()),
  };
}
