import { levelOf } from '../../../shared/analysis/steps/levels.ts';
import { gistOf } from '../../../shared/base/text.ts';
import type { StepDetail } from '../../../shared/task/view/step-detail.ts';
import type { StepView } from '../../../shared/task/view/task-view.ts';
import { Sentence, useWords } from '../../core/words.tsx';
import { LONGEST_LINE, Section, ShortList } from '../common/section.tsx';
import { StepLink } from '../common/step-link.tsx';
import { useOpenTask } from '../common/task-store.ts';
import { AlternativeBars } from './bars.tsx';

/** What a step was told, and did not pass on. */
export function LostDoubt({ step, detail }: { step: StepView; detail: StepDetail }) {
  const words = useWords();
  const thresholds = useOpenTask((task) => task.view.thresholds);
  const { handed: upstream, lost } = detail;
  const losses = lost.flatMap(({ step, caveats, counterEvidence: against }) => [
    ...caveats.map((text) => ({ id: 'lost.caveat' as const, step, text })),
    ...against.map((text) => ({ id: 'lost.against' as const, step, text })),
  ]);
  return (
    <>
      {upstream && step.state === 'laundering' && upstream.alternatives.length > 0 && (
        <Section title={words.text('inspector.upstream-doubt')}>
          <AlternativeBars
            alternatives={upstream.alternatives}
            chosen={upstream.chosen}
            tone={levelOf(upstream.belief, thresholds)}
          />
        </Section>
      )}
      {losses.length > 0 && (
        <Section title={words.text('inspector.lost')}>
          <ShortList items={losses}>
            {({ id, step, text }) => (
              <>
                {gistOf(text, LONGEST_LINE)}
                <div className="small muted">
                  <Sentence id={id} values={{ step: <StepLink step={step} /> }} />
                </div>
              </>
            )}
          </ShortList>
        </Section>
      )}
    </>
  );
}
