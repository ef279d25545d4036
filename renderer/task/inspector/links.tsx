import { childrenOf, shownNeighbours } from '../../../shared/analysis/graph/reach.ts';
import { gistOf } from '../../../shared/base/text.ts';
import { groupsOf } from '../../../shared/task/view/groups.ts';
import { useWords } from '../../core/words.tsx';
import { Section, ShortList } from '../common/section.tsx';
import { StepLink } from '../common/step-link.tsx';
import { toggleGroupOf, useOpenTask } from '../common/task-store.ts';
import { useKnown } from '../common/use-moment.ts';

/** The step's edges, as links. Those to steps that have not yet happened are left out. */
export function Links({ index }: { index: number }) {
  const words = useWords();
  const steps = useOpenTask((task) => task.view.steps);
  const known = useKnown().steps;
  const hidden = useOpenTask((task) => task.hidden);
  const memberCount = groupsOf(steps).members[index]!;
  const closed = useOpenTask((task) => task.folding.closedGroups.has(steps[index]!.id));

  const list = (title: 'inspector.parents' | 'inspector.children', linked: readonly number[]) =>
    linked.length > 0 && (
      <Section title={words.text(title)}>
        <ShortList items={linked}>
          {(other) => (
            <>
              <StepLink step={other} />{' '}
              <span className="small muted">
                {known[other]!.agent ?? gistOf(known[other]!.gist ?? '', 36)}
              </span>{' '}
              {steps[Math.max(index, other)]!.inferred?.includes(Math.min(index, other)) && (
                <span className="tag">{words.text('inspector.inferred')}</span>
              )}
            </>
          )}
        </ShortList>
      </Section>
    );
  return (
    <>
      {memberCount > 0 && (
        <p className="small muted">
          {words.text('group.holds', { count: memberCount })}{' '}
          <button type="button" className="link" onClick={() => toggleGroupOf(index)}>
            {words.text(closed ? 'group.unfold' : 'group.fold')}
          </button>
        </p>
      )}
      {list(
        'inspector.parents',
        shownNeighbours(index, hidden, (step) => steps[step]!.parents),
      )}
      {list(
        'inspector.children',
        shownNeighbours(index, hidden, (step) => childrenOf(steps, step)).filter(
          (step) => step < known.length,
        ),
      )}
    </>
  );
}
