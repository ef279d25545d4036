import { FoundScale } from '../../../../../importers/common/confidence/found-scale.ts';
import { formatNamed } from '../../../../../importers/formats/registry.ts';
import { parseStored } from '../../../../../importers/read/json/parse.ts';
import { isJsonObject } from '../../../../../shared/base/json.ts';
import { TASK_EVENTS } from '../../../../../shared/base/limits.ts';
import type { Message } from '../../../../../shared/i18n/message.ts';
import { readingOf } from '../analysis/analyse-trace.ts';
import { inBatches } from '../analysis/analyse-traces.ts';
import { sliceUp } from '../analysis/slices.ts';
import type { State } from '../database/database.ts';
import { covering, type Minutes } from '../source/minutes.ts';
import { EVERY_TRACE } from '../source/shard.ts';
import { describe } from './prepare.ts';

/**
 * An import settles whether bare confidences are percentages from its whole file. Here the period's
 * first traces do, of every shard, so that all workers come to the same scale.
 */
export async function settleScale(state: State, period: Minutes): Promise<Message[]> {
  const { description, source } = state;
  const [slice] = (await sliceUp(state, period, EVERY_TRACE)).slices;
  const parts = await source.parts(slice!, slice!.shards[0]!);
  const fitting = parts
    .filter(({ rows }) => rows <= TASK_EVENTS)
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  const [sample] = inBatches(fitting);
  if (!sample) return [];

  const found = new FoundScale(description.options);
  const origin = { ...readingOf(state), options: found.options };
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
  const { scale, warnings } = found.settle();
  if (scale) await describe(state, { ...description, options: { ...description.options, scale } });
  return warnings;
}
