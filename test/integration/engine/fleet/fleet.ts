import { readFileSync } from 'node:fs';
import { memorySource, readAll } from '../../../../importers/index.ts';
import { analyseTask } from '../../../../shared/analysis/analyse.ts';
import { gatherFacts } from '../../../../shared/fleet/facts/gather-facts.ts';
import { ensure } from '../../../../shared/base/maps.ts';
import { DEFAULT_SETTINGS } from '../../../../shared/model/settings/settings.ts';

/** A fleet with no engine, from a file's path or from records in our own format. */
export async function fleetOf(source, agent?) {
  const content =
    typeof source === 'string'
      ? readFileSync(source)
      : source.map((record) => JSON.stringify(record)).join('\n');
  const read = await readAll(memorySource('fleet.jsonl', content), {});
  const clusters = new Map();
  const tasks = [...read.tasks].map(([id, { events }], key) => {
    const { shape, facts } = gatherFacts(analyseTask(events, DEFAULT_SETTINGS));
    const cluster = ensure(clusters, facts.itemKey ?? `task ${id}`, () => clusters.size);
    return { ...facts, task: { namespace: '', id }, key, shape, cluster };
  });
  return { tasks: tasks.sort((a, b) => a.cluster - b.cluster), agent };
}
