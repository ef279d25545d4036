import { inject } from 'vitest';
import { scratch } from '../scratch.ts';

/** A workspace in ClickHouse has neither imports nor namespaces. */
export const HAS_IMPORTS = inject('clickhouse') === undefined;

/**
 * An empty workspace for one test. The contract tests reach the engine only through here, and only
 * by commands, so that they can be run on any store.
 */
export async function emptyWorkspace() {
  if (!HAS_IMPORTS)
    return (await import('../../../clickhouse/contract-workspace.ts')).emptyWorkspace();
  const { log, open } = scratch();
  let engine = await open();
  return {
    call: (name, input = {}) => engine.call(name, input),
    /** Imports the records as a file of this name, and gives the import's id. */
    async add(name, records, input = {}, callOptions = {}) {
      return (await engine.add(log(name, records), input, callOptions)).report.id;
    },
    async reopen() {
      await engine.close();
      engine = await open();
    },
  };
}
