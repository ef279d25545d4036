import type { Rate } from '../../../base/statistics/rate.ts';
import { describeRate, formatRate } from '../../../i18n/rates.ts';
import type { Words } from '../../../i18n/words.ts';
import { nameOf } from '../counts/groups.ts';
import type { Level, MapMeasure } from './measures.ts';
import { amountOf, type Pipeline } from './pipeline.ts';
import type { MapPlan } from './plan.ts';
import type { Counts, NodeKey } from './graph.ts';

const FEW_STEPS = 10;

/** The name of a step or, with `from`, of a hand-off. */
export function partName(words: Words, to: NodeKey, from?: NodeKey): string {
  const name = typeof to === 'string' ? words.text(`map.${to}`) : nameOf(words, to);
  return from ? words.text('hotspots.pair', { source: partName(words, from), name }) : name;
}

/** “100%” would make one unlucky run look like the worst place on the map. */
export function shortFigure(words: Words, { count, of, rate }: Rate, level: Level): string {
  if (level === 'unjudged') return words.text('map.not-judged');
  if (rate === null) return words.text('rate.none');
  const figure =
    of < FEW_STEPS ? words.text('hotspots.count-of', { count, of }) : formatRate(words, rate);
  return level === 'high' ? `▲ ${figure}` : figure;
}

export function describePart(
  words: Words,
  name: string,
  counts: Counts,
  measure: MapMeasure | undefined,
  level: Level,
): string {
  const { traffic } = counts;
  if (!measure || level === 'unjudged')
    return traffic > 0 ? words.text('map.part', { name, traffic }) : name;
  return words.text('map.part-measured', {
    name,
    traffic,
    measure: words.text(`map.figure.${measure}`),
    rate: describeRate(words, counts[measure]),
  });
}

export function describeLevel(
  words: Words,
  { overall }: Pipeline,
  measure: MapMeasure,
  level: Exclude<Level, 'unjudged'>,
): string {
  const usual = formatRate(words, overall[measure]!);
  return words.text(`map.level.${level}`, { measure, usual });
}

export function describeShown(words: Words, pipeline: Pipeline, { shown }: MapPlan): string {
  const { whole } = pipeline;
  const { nodes, handOffs, traffic } = amountOf(pipeline, shown);
  return words.text(whole.handOffs > 0 ? 'map.shown' : 'map.shown-steps', {
    nodes,
    handOffs,
    allNodes: whole.nodes,
    allHandOffs: whole.handOffs,
    share: formatRate(words, traffic / whole.traffic),
  });
}

/** How to read the map. */
export function mapCaption(words: Words, pipeline: Pipeline, { measure, shown }: MapPlan): string {
  const keys = [
    measure ? (`map.about.${measure}` as const) : 'map.about.nothing',
    pipeline.whole.handOffs === 0 && 'map.no-hand-offs',
    pipeline.looksThrough && 'map.looks-through',
    shown.nodes.some((node) => pipeline.nodes[node]!.lookedThrough) && 'map.message-apart',
  ] as const;
  return keys
    .flatMap((key) => (key ? [words.text(key)] : []))
    .join(words.language === 'zh' ? '' : ' ');
}
