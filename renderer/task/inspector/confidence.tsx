import { levelOf } from '../../../shared/analysis/steps/levels.ts';
import { pipelineName } from '../../../shared/task/view/pipeline-steps.ts';
import type { StepDetail } from '../../../shared/task/view/step-detail.ts';
import type { StepView } from '../../../shared/task/view/task-view.ts';
import { Sentence, useWords, Gap } from '../../core/words.tsx';
import { TrackRecord } from './track-record.tsx';
import { useBeforeEnd } from '../common/use-moment.ts';
import { StepLink } from '../common/step-link.tsx';
import { useOpenTask } from '../common/task-store.ts';
import { AlternativeBars, Bars } from './bars.tsx';
import { Section } from '../common/section.tsx';

export function Confidence({ step, detail }: { step: StepView; detail: StepDetail }) {
  const words = useWords();
  const { thresholds, statesConfidence } = useOpenTask((task) => task.view);
  // A track record counts how tasks ended, this one among them.
  const beforeEnd = useBeforeEnd();
  if (!statesConfidence) return null;
  const { confidence, supported, source, state } = step;
  const { event, chosen } = detail;
  const origin = event.confidenceOrigin;
  const limited = source !== undefined && supported !== confidence;
  const bars = [
    ...(confidence === undefined
      ? []
      : [{ label: words.text('chart.stated'), confidence, tone: state }]),
    ...(supported === undefined
      ? []
      : [
          {
            label: words.text('chart.supported'),
            confidence: supported,
            tone: levelOf(supported, thresholds),
          },
        ]),
  ];

  return (
    <>
      <Section title={words.text('inspector.confidence')}>
        {bars.length > 0 && <Bars bars={bars} />}
        <p className="small muted">
          {confidence === undefined && `${words.text('inspector.unstated')} `}
          {limited && (
            <>
              <Sentence id="inspector.limited" values={{ step: <StepLink step={source} /> }} />
              <Gap />
            </>
          )}
          {origin && words.text(`origin.${origin.via}`, { where: origin.where })}
        </p>
        {confidence !== undefined && !beforeEnd && (
          <TrackRecord name={pipelineName({ event, kind: step.kind })} confidence={confidence} />
        )}
      </Section>
      {event.alternatives && (
        <Section title={words.text('inspector.alternatives')}>
          <AlternativeBars alternatives={event.alternatives} chosen={chosen} tone={state} />
        </Section>
      )}
    </>
  );
}
