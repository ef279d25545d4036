import { FoundScale } from '../../../../../importers/common/confidence/found-scale.ts';
import { formatNamed } from '../../../../../importers/formats/registry.ts';
import { parseStored } from '../../../../../importers/read/json/parse.ts';
import { isJsonObject } from '../../../../../shared/base/json.ts';
import { TASK_EVENTS } from '../../../../../shared/base/limits.ts';
import type { Message } from '../../../../../shared/i18n/message.ts';
import { readingOf } from '../analysis/analyse-trace.ts';
import { inBatches } from '../analysis/analyse-traces.ts';
import { type Slice, sliceUp } from '../analysis/slices.ts';
import type { Database, State } from '../database/database.ts';
import { covering, type Minutes } from '../source/minutes.ts';
import { EVERY_TRACE } from '../source/shard.ts';
import { describe } from './prepare.ts';

const SAMPLE_ROWS = 5000;

/** The first or the last batch of a slice's traces, of every shard. */
async function sampleOf({ source }: State, slice: Slice, end: 0 | -1) {
  const parts = await source.parts(slice, slice.shards[0]!);
  const fitting = parts
    .filter(({ rows }) => rows <= TASK_EVENTS)
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  return inBatches(fitting, SAMPLE_ROWS).at(end) ?? [];
}

/**
 * An import settles whether bare confidences are percentages from its whole file. Here the period's
 * first and last traces do, for every worker alike. It does nothing once there is a scale.
 */
export async function settleScale(database: Database, period: Minutes): Promise<Message[]> {
  const state = await database.state();
  const { description, source } = state;
  if (description.options.scale) return [];
  const { slices } = await sliceUp(state, period, EVERY_TRACE);
  const found = new FoundScale(description.options);
  const origin = { ...readingOf(state), options: found.options };
  for (const end of [0, -1] as const) {
    const sample = await sampleOf(state, slices.at(end)!, end);
    if (sample.length === 0) continue;
    for await (const { records } of await source.traces(
      sample.map(({ id }) => id),
      covering(sample),
    )) {
      const values = Array.isArray(records)
        ? records.map((text) => parseStored(text)).filter(isJsonObject)
        : [];
      formatNamed(origin.format)!.assemble(
        values.map((value, key) => ({ key, line: key, value, ...origin })),
      );
      found.count();
    }
  }
  const { scale, warnings } = found.settle();
  if (scale) await describe(state, { ...description, options: { ...description.options, scale } });
  return warnings;
}
