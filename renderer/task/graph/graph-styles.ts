import type { Card } from '../../../shared/drawing/cards.ts';
import { carriesLaundering } from '../../../shared/drawing/palette.ts';
import type { Picture } from '../../../shared/drawing/picture.ts';
import { ancestorsOf, descendantsOf } from '../../../shared/analysis/graph/reach.ts';
import type { Moment } from '../../../shared/task/view/moment.ts';
import type { Scene } from './use-scene.ts';

export interface NodeStyle {
  card: Card;
  opacity: number;
  selected: boolean;
}
export interface EdgeStyle {
  laundered: boolean;
  lit: boolean;
  /** In the data flow, it brings a value to the selected step or takes one from it. */
  chosen?: boolean;
  opacity: number;
}
export interface GraphStyles {
  nodes: NodeStyle[];
  edges: EdgeStyle[];
}

const FUTURE = 0.45;
const UNRELATED = 0.55;

function nodesContaining({ nodes, nodeOfStep }: Picture, steps: ReadonlySet<number>): Uint8Array {
  const contains = new Uint8Array(nodes.length);
  for (const step of steps) if (nodeOfStep[step]! >= 0) contains[nodeOfStep[step]!] = 1;
  return contains;
}

function nodesMarked({ nodes, nodeOfStep }: Picture, marks: Uint8Array): Uint8Array {
  const marked = new Uint8Array(nodes.length);
  for (let step = 0; step < marks.length; step++)
    if (marks[step] && nodeOfStep[step]! >= 0) marked[nodeOfStep[step]!] = 1;
  return marked;
}

/** The data flow is already only what matters, so nothing fades; the selected step's own edges light up. */
function dataFlowStyles({ picture, cardAt }: Scene, selected: number, moment: Moment): GraphStyles {
  const own = picture.nodeOfStep[selected];
  const nodes = picture.nodes.map((node, index): NodeStyle => {
    const card = cardAt(node, moment);
    return { card, opacity: card.state === 'future' ? FUTURE : 1, selected: index === own };
  });
  const edges = picture.edges.map(({ from, to, inferred }): EdgeStyle => {
    const future = nodes[to]!.card.state === 'future';
    const chosen = !future && !inferred && (from === own || to === own);
    return { laundered: false, lit: chosen, chosen, opacity: future ? FUTURE * 0.8 : 1 };
  });
  return { nodes, edges };
}

/** Highlights what the selected step rests on and what rests on it, and fades what has not yet happened. */
export function stylesOf(
  scene: Scene,
  selected: number,
  moment: Moment,
  highlight?: ReadonlySet<number>,
): GraphStyles {
  const { view, picture, cardAt } = scene;
  if (picture.kind === 'data-flow' && !highlight) return dataFlowStyles(scene, selected, moment);
  const [above, below] = [ancestorsOf(view.steps, selected), descendantsOf(view.steps, selected)];
  above[selected] = below[selected] = 1;
  const spotlit = highlight && nodesContaining(picture, highlight);
  const upstream = spotlit ?? nodesMarked(picture, above);
  const downstream = spotlit ?? nodesMarked(picture, below);

  const nodes = picture.nodes.map((node, index): NodeStyle => {
    const card = cardAt(node, moment);
    // A finding stays in full colour whatever is selected.
    const stands =
      upstream[index] || downstream[index] || (!highlight && card.state === 'laundering');
    return {
      card,
      opacity: card.state === 'future' ? FUTURE : stands ? 1 : UNRELATED,
      selected: index === picture.nodeOfStep[selected],
    };
  });

  const edges = picture.edges.map(({ from, to }): EdgeStyle => {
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
