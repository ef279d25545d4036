import { useEffect, useState } from 'react';
import {
  remarkBox,
  remarkSides,
  type Side,
  sizeOfCard,
} from '../../../shared/drawing/card-layout.ts';
import { cardMaker } from '../../../shared/drawing/cards.ts';
import { dataFlowLayout } from '../../../shared/drawing/data-flow-layout.ts';
import {
  boundsOf,
  type Box,
  edgeBoxes,
  type Layout,
  type LayoutInput,
} from '../../../shared/drawing/layout.ts';
import type { Picture } from '../../../shared/drawing/picture.ts';
import type { TaskView } from '../../../shared/task/view/task-view.ts';
import { useWords } from '../../core/words.tsx';
import { useNodeFields } from '../replay/node-fields.ts';
import { useOpenTask } from '../common/task-store.ts';
import { fontsReady, measureText } from './canvas-text.ts';
import { layOut } from './layout-worker.ts';

/** A picture, laid out once. Replay and selection restyle it and move nothing. */
export interface Scene extends Layout {
  view: TaskView;
  picture: Picture;
  cardAt: ReturnType<typeof cardMaker>;
  sides: Side[];
  bounds: Box;
}

let lastLayout: { request: string; layout: Layout } | undefined;

/** Runs of one pipeline mostly share a shape, and so a layout. */
async function sequenceLayout(input: LayoutInput): Promise<Layout | null> {
  const request = JSON.stringify(input);
  const layout = lastLayout?.request === request ? lastLayout.layout : await layOut(input);
  if (layout) lastLayout = { request, layout };
  return layout;
}

/** The scene of the open task; while that is being laid out, the one before it. */
export function useScene(): Scene | undefined {
  const words = useWords();
  const view = useOpenTask((task) => task.view);
  const picture = useOpenTask((task) => task.picture);
  const fieldNames = useNodeFields((state) => state.names);
  const [scene, setScene] = useState<Scene>();

  useEffect(() => {
    let wanted = true;
    async function build(): Promise<void> {
      await fontsReady();
      const cardAt = cardMaker(words, view, fieldNames);
      const cards = picture.nodes.map((node) => cardAt(node));
      const input = {
        sizes: cards.map((card) => sizeOfCard(card, measureText)),
        edges: picture.edges,
      };
      const layout =
        picture.kind === 'data-flow'
          ? dataFlowLayout(words, input.sizes, input.edges)
          : await sequenceLayout(input);
      if (!layout || !wanted) return;

      const sides = remarkSides(cards, layout, measureText);
      const remarks = cards.map((card, node) =>
        remarkBox(card, layout.boxes[node]!, sides[node]!, measureText),
      );
      setScene({
        ...layout,
        view,
        picture,
        cardAt,
        sides,
        bounds: boundsOf([
          ...layout.boxes,
          ...remarks,
          ...(layout.labels ? edgeBoxes(layout) : []),
        ]),
      });
    }
    void build();
    return () => {
      wanted = false;
    };
  }, [words, view, picture, fieldNames]);

  return scene;
}
