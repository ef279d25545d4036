import { shownName } from '../../../shared/i18n/step-names.ts';
import { Sentence, useWords } from '../../core/words.tsx';
import { Mark } from '../../ui/controls.tsx';
import { DifferenceCallout } from '../common/difference-callout.tsx';
import { StepLink } from '../common/step-link.tsx';
import { useDifferencesAt } from '../common/use-differences.ts';
import { useKnown } from '../common/use-moment.ts';
import { FindingCallout } from '../conclusions/finding-callout.tsx';
import { LabelStep } from './label-step.tsx';

/** Why the step is marked as it is. */
export function Verdicts({ index: stepIndex }: { index: number }) {
  const words = useWords();
  const view = useKnown();
  const { taintedBy, answersLoosely, role } = view.steps[stepIndex]!;
  const differences = useDifferencesAt(stepIndex);
  return (
    <>
      {differences?.map((difference, index) => (
        <DifferenceCallout key={index} difference={difference} />
      ))}
      {view.findings
        .filter(({ step }) => step === stepIndex)
        .map((finding, index) => (
          <FindingCallout key={index} finding={finding} />
        ))}
      {taintedBy !== undefined && (
        <div className="callout" data-tone="tainted">
          <h3>
            <Mark state="tainted" />
            {words.text('why.tainted-title')}
          </h3>
          <p>
            <Sentence id="why.tainted" values={{ step: <StepLink step={taintedBy} /> }} />
          </p>
        </div>
      )}
      {answersLoosely !== undefined && (
        <div className="callout" data-tone="medium">
          <h3>{words.text('why.loose-title')}</h3>
          <p>
            <Sentence id="why.loose" values={{ step: <StepLink step={answersLoosely} /> }} />
          </p>
          <div className="row wrap">
            {[answersLoosely, stepIndex].map((step) => {
              const { name } = view.steps[step]!;
              return (
                <LabelStep
                  key={step}
                  name={name}
                  trigger={
                    <button type="button" className="link">
                      {words.text('label.name-subjects', { name: shownName(words, name) })}
                    </button>
                  }
                />
              );
            })}
          </div>
        </div>
      )}
      {role && (
        <p className="callout" data-tone="unstated">
          {words.text(`why.${role}`)}
        </p>
      )}
    </>
  );
}
