import { randomUUID } from 'node:crypto';
import { inject, onTestFinished } from 'vitest';
import { openEngine, scan } from '../../electron/engine/index.ts';
import { createSource } from './source.ts';
import { keyOf } from './users.ts';

/** So that a few hundred steps make several blocks and slices. */
const SMALL = { blockSteps: 60, sliceRows: 50 };

export const ref = (id) => ({ namespace: '', id });

/** A source and a workspace for one test, which are dropped after it. */
export async function newTeam(layout?, sizes = SMALL) {
  const [url, suffix] = [inject('clickhouse'), randomUUID().slice(0, 8)];
  const source = await createSource(url, `source_${suffix}`, layout);
  const into = `inquest_${suffix}`;
  const [engines, databases] = [[], new Set([source.database, into])];
  onTestFinished(async () => {
    for (const engine of engines) await engine.close();
    for (const name of databases) await source.run(`DROP DATABASE IF EXISTS ${name} SYNC`);
    await source.close();
  });

  return {
    url,
    source,
    into,
    address: `${url}/${into}`,

    /** Gives the last pass, and what was said on the way. */
    async scan({
      url: through = url,
      signal = new AbortController().signal,
      onPass = () => {},
      progress = () => {},
      ...request
    } = {}) {
      const address = { url: through, database: source.database, user: '' };
      const notices = [];
      let last;
      databases.add(request.into ?? into);
      await scan(
        { address, key: keyOf('ada'), into, sizes, ...request },
        {
          signal,
          progress,
          notice: (said) => notices.push(said),
          onPass: (pass) => onPass((last = pass)),
        },
      );
      return { ...last, notices };
    },

    async open(user = 'ada', { path = `${url}/${into}`, indexing, limits, ...options } = {}) {
      const clickHouse = {
        key: keyOf(user),
        limits: { blockSteps: sizes.blockSteps, ...limits },
        ...options,
      };
      const engine = await openEngine({ path, indexing, clickHouse });
      engines.push(engine);
      const changes = [];
      engine.onChange((change) => changes.push(change));
      return {
        ...engine,
        changes,
        call: (name, input = {}, callOptions?) => engine.call(name, input, callOptions),
      };
    },
  };
}
