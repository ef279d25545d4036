import { type Counting, countingOutline } from '../common/counting.ts';
import type { FleetView } from '../common/fleet-view.ts';
import type { Cuts } from '../counters/time-cuts.ts';
import { countingDifferences } from './block-differences.ts';
import type { Block, BlockContents } from './block.ts';
import { type Condition, conditionsIn, rollUpOf, type ViewFilter } from './conditions.ts';
import type { FleetReader } from './fleet-reader.ts';

/** Of versions, agents and imports each. A rarer one is in few blocks, whose facts are soon read. */
const MOST_CHOICES = 12;
/** With more names than this in a block, its roll-ups would be no smaller than its facts. */
const MOST_NAMES = 1000;

/** A counting under a filter. */
export interface Wanted {
  filter: ViewFilter;
  counting: Counting;
}

function commonest<Value>(shares: [Value, number][]): Value[] {
  const totals = new Map<Value, number>();
  for (const [value, tasks] of shares) totals.set(value, (totals.get(value) ?? 0) + tasks);
  return [...totals]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_CHOICES)
    .map(([value]) => value);
}

/** Each version, agent and import, and each version with each agent. Periods need none of their own. */
export function usualFilters(blocks: readonly Block[]): ViewFilter[] {
  const contents = blocks.flatMap((block) => block.contents ?? []);
  const versions = commonest(contents.flatMap((each) => each.versions));
  const agents = commonest(contents.flatMap((each) => each.agents));
  return [
    ...[undefined, ...versions].flatMap((version) =>
      [undefined, ...agents].map((agent) => ({ version, agent })),
    ),
    ...commonest(contents.flatMap((each) => each.imports)).map((importId) => ({ importId })),
  ];
}

/** What the views' own countings are planned from, and read. */
export function wantedFirst(filters: ViewFilter[]): Wanted[] {
  return [
    { filter: {}, counting: countingDifferences() },
    ...filters.map((filter) => ({ filter, counting: countingOutline(filter.agent) })),
  ];
}

/** What the views count under this filter: as they open, or with all their usual inputs. */
export async function wantedByViews(
  views: readonly FleetView[],
  reader: FleetReader,
  filter: ViewFilter,
  inputs: 'opening' | 'all',
): Promise<Wanted[]> {
  const outlines = await reader.outlines(filter);
  const countings = views
    .flatMap(({ queries }) => Object.values(queries))
    .flatMap((query) => {
      const { opening = [], others = [] } = query.usual?.(outlines) ?? {};
      return [...opening, ...(inputs === 'all' ? others : [])].flatMap(
        (input) => query.plan(outlines, query.input.parse(input)).countings,
      );
    });
  const distinct = new Map(
    countings.map((each) => [JSON.stringify([each.key, each.narrowing]), each]),
  );
  return [...distinct.values()].map((counting) => ({ filter, counting }));
}

export interface RollUpToCount {
  counting: Counting;
  conditions: Condition[];
  cuts: Cuts;
}

/** By key, the roll-ups of one block that would serve those countings. */
export async function rollUpsFor(
  block: Block,
  contents: BlockContents,
  wanted: readonly Wanted[],
): Promise<Map<string, RollUpToCount>> {
  const rollUps = new Map<string, RollUpToCount>();
  if (contents.names > MOST_NAMES) return rollUps;
  for (const [filter, own] of Map.groupBy(wanted, (each) => each.filter)) {
    const filtered = await conditionsIn(block, filter);
    if (!filtered) continue;
    for (const { counting } of own) {
      const narrowed = counting.narrowing ? await conditionsIn(block, counting.narrowing) : [];
      if (!narrowed) continue;
      const conditions = [...filtered, ...narrowed];
      const { key, cuts } = rollUpOf(counting, conditions, contents);
      rollUps.set(key, { counting, conditions, cuts });
    }
  }
  return rollUps;
}
