import { useMemo } from 'react';
import { sizeOfCard } from '../../../shared/drawing/card-layout.ts';
import { cardMaker } from '../../../shared/drawing/cards.ts';
import { DEFAULT_FOLDING, foldTask } from '../../../shared/drawing/fold.ts';
import { graphSvg } from '../../../shared/drawing/graph-svg.ts';
import { simpleLayout } from '../../../shared/drawing/layout.ts';
import { hiddenInternalSteps } from '../../../shared/task/view/opening.ts';
import type { TaskView } from '../../../shared/task/view/task-view.ts';
import { useWords } from '../../core/words.tsx';
import { measureText as measure } from '../../task/graph/canvas-text.ts';
import { usePalette } from '../../ui/use-palette.ts';

const MOST_NODES = 40;

export function GraphPreview({ view }: { view: TaskView }) {
  const words = useWords();
  const palette = usePalette();
  const { markup, left } = useMemo(() => {
    const picture = foldTask(view, hiddenInternalSteps(view), DEFAULT_FOLDING);
    const cardAt = cardMaker(words, view);
    const cards = picture.nodes.slice(0, MOST_NODES).map((node) => cardAt(node));
    const edges = picture.edges.filter(({ from, to }) => Math.max(from, to) < cards.length);
    const layout = simpleLayout({ sizes: cards.map((card) => sizeOfCard(card, measure)), edges });
    const label = words.text('mapping.graph', { task: view.task.id });
    return {
      markup: graphSvg({ cards, edges, layout, palette, measure, label }),
      left: picture.nodes.slice(MOST_NODES).reduce((sum, { steps }) => sum + steps.length, 0),
    };
  }, [view, words, palette]);

  return (
    <div className="mapping-graph" tabIndex={0}>
      <p className="small muted truncate">{words.text('mapping.graph', { task: view.task.id })}</p>
      {/* graphSvg escapes all text. */}
      <div dangerouslySetInnerHTML={{ __html: markup }} />
      {left > 0 && (
        <p className="small muted">{words.text('mapping.more-steps', { count: left })}</p>
      )}
    </div>
  );
}
