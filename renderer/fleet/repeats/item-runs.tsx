import { Check, Minus, X } from 'lucide-react';
import { suiteName } from '../../../shared/fleet/repeats/describe.ts';
import type { ItemRow } from '../../../shared/fleet/repeats/item-rows.ts';
import { taskKey } from '../../../shared/model/task-ref.ts';
import type { DrillDownLink } from '../../core/drill-down.ts';
import { goTo } from '../../core/navigation.ts';
import { useWords } from '../../core/words.tsx';
import { chooseRun, setMode } from '../../task/common/task-mode.ts';
import { FigureLink, openDrillDown } from '../../ui/figures.tsx';
import { useLink } from './figures.tsx';

interface ItemProps {
  item: ItemRow;
  /** Whether to say which suite it is of. */
  named: boolean;
}

type Run = ItemRow['firstRuns'][number];

/** Lists the item's runs, and opens one beside a sibling: one that ended the other way, if any. */
function useRunLink({ item, named }: ItemProps): (run: Run) => DrillDownLink {
  const words = useWords();
  const { id, key, suite, firstRuns } = item;
  const name = named ? words.text('suites.item', { id, suite: suiteName(words, suite) }) : id;
  const linkTo = useLink()({ of: 'item', key }, words.text('repeats.runs'), name);
  return (run) => ({
    ...linkTo,
    open() {
      const others = firstRuns.filter((other) => other !== run);
      const sibling = others.find(({ correct }) => correct === !run.correct) ?? others[0];
      if (sibling) {
        chooseRun(run.task, sibling.task);
        setMode('compare');
      }
      goTo({ view: 'tasks', task: run.task });
    },
  });
}

export function ItemLink(props: ItemProps) {
  const { id, firstRuns } = props.item;
  return <FigureLink link={useRunLink(props)(firstRuns[0]!)}>{id}</FigureLink>;
}

export function RunMarks(props: ItemProps) {
  const words = useWords();
  const linkTo = useRunLink(props);
  const { firstRuns, runs } = props.item;
  return (
    <span className="run-marks">
      {firstRuns.map((run) => {
        const { task, correct } = run;
        const Icon = correct === null ? Minus : correct ? Check : X;
        const label = words.text('suites.open-run', { id: task.id, outcome: String(correct) });
        return (
          <button
            key={taskKey(task)}
            type="button"
            className="tag"
            data-tone={correct === null ? 'neutral' : correct ? 'high' : 'danger'}
            title={label}
            aria-label={label}
            onClick={() => openDrillDown(linkTo(run))}
          >
            <Icon size={12} aria-hidden />
          </button>
        );
      })}
      {runs > firstRuns.length && (
        <span className="small muted">
          {words.text('suites.more-runs', { count: runs - firstRuns.length })}
        </span>
      )}
    </span>
  );
}
