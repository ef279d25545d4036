import type { Card } from '../../../shared/drawing/cards.ts';
import { carriesLaundering } from '../../../shared/drawing/palette.ts';
import type { Picture } from '../../../shared/drawing/picture.ts';
import { ancestorsOf, descendantsOf } from '../../../shared/analysis/graph/reach.ts';
import type { Moment } from '../../../shared/task/view/moment.ts';
import type { Scene } from './use-scene.ts';

export interface NodeLook {
  card: Card;
  opacity: number;
  selected: boolean;
}
export interface EdgeLook {
  laundered: boolean;
  lit: boolean;
  /** In the data flow, it brings a value to the selected step or takes one from it. */
  chosen?: boolean;
  opacity: number;
}
export interface Looks {
  nodes: NodeLook[];
  edges: EdgeLook[];
}

const FUTURE = 0.45;
const UNRELATED = 0.55;

function nodesHolding({ nodes, nodeOfStep }: Picture, steps: ReadonlySet<number>): Uint8Array {
  const held = new Uint8Array(nodes.length);
  for (const step of steps) if (nodeOfStep[step]! >= 0) held[nodeOfStep[step]!] = 1;
  return held;
}

function nodesMarked({ nodes, nodeOfStep }: Picture, marks: Uint8Array): Uint8Array {
  const marked = new Uint8Array(nodes.length);
  for (let step = 0; step < marks.length; step++)
    if (marks[step] && nodeOfStep[step]! >= 0) marked[nodeOfStep[step]!] = 1;
  return marked;
}

/** The data flow is already only what matters, so nothing fades; the selected step's own edges light up. */
function dataFlowLooks({ picture, cardAt }: Scene, selected: number, moment: Moment): Looks {
  const own = picture.nodeOfStep[selected];
  const nodes = picture.nodes.map((node, index): NodeLook => {
    const card = cardAt(node, moment);
    return { card, opacity: card.state === 'future' ? FUTURE : 1, selected: index === own };
  });
  const edges = picture.edges.map(({ from, to, inferred }): EdgeLook => {
    const future = nodes[to]!.card.state === 'future';
    const chosen = !future && !inferred && (from === own || to === own);
    return { laundered: false, lit: chosen, chosen, opacity: future ? FUTURE * 0.8 : 1 };
  });
  return { nodes, edges };
}

/** Lights what the selected step rests on and what rests on it, and fades what has not yet happened. */
export function looksOf(
  scene: Scene,
  selected: number,
  moment: Moment,
  spotlight?: ReadonlySet<number>,
): Looks {
  const { view, picture, cardAt } = scene;
  if (picture.kind === 'data-flow' && !spotlight) return dataFlowLooks(scene, selected, moment);
  const [above, below] = [ancestorsOf(view.steps, selected), descendantsOf(view.steps, selected)];
  above[selected] = below[selected] = 1;
  const spotlit = spotlight && nodesHolding(picture, spotlight);
  const upstream = spotlit ?? nodesMarked(picture, above);
  const downstream = spotlit ?? nodesMarked(picture, below);

  const nodes = picture.nodes.map((node, index): NodeLook => {
    const card = cardAt(node, moment);
    // A finding stays in full colour whatever is selected.
    const stands =
      upstream[index] || downstream[index] || (!spotlight && card.state === 'laundering');
    return {
      card,
      opacity: card.state === 'future' ? FUTURE : stands ? 1 : UNRELATED,
      selected: index === picture.nodeOfStep[selected],
    };
  });

  const edges = picture.edges.map(({ from, to }): EdgeLook => {
    const { card } = nodes[to]!;
    if (card.state === 'future') return { laundered: false, lit: false, opacity: FUTURE * 0.8 };
    const lit = Boolean((upstream[from] && upstream[to]) || (downstream[from] && downstream[to]));
    const { source } = view.steps[picture.nodes[to]!.steps[0]!]!;
    const fromIsSource = source !== undefined && picture.nodeOfStep[source] === from;
    return {
      laundered: carriesLaundering(nodes[from]!.card, card, fromIsSource),
      lit,
      opacity: lit ? 1 : 0.4,
    };
  });
  return { nodes, edges };
}
