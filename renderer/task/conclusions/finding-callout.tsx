import { Flag } from 'lucide-react';
import { findingKeyText, keyOfFinding } from '../../../shared/analysis/conclusions.ts';
import { type Finding, isLaundering } from '../../../shared/analysis/finding.ts';
import type { LaunderingFinding } from '../../../shared/analysis/laundering/laundering-finding.ts';
import { isDismissed } from '../../../shared/model/ruling.ts';
import { taskKey } from '../../../shared/model/task-ref.ts';
import { findingValues, otherFindingPhrase } from '../../../shared/task/view/headline.ts';
import { Gap, useWords } from '../../core/words.tsx';
import { Button, Mark } from '../../ui/controls.tsx';
import { PhraseText } from '../common/step-link.tsx';
import { useOpenTask } from '../common/task-store.ts';
import { startNote } from './notes.tsx';
import { RulingControls } from './ruling-controls.tsx';

function WhyLaundered({ finding }: { finding: LaunderingFinding }) {
  const words = useWords();
  const view = useOpenTask((task) => task.view);
  const { rule, reason, from, source } = finding;
  const switched = rule !== 'caveat-dropped' && from !== view.steps[source]!.confidence;
  return (
    <>
      <PhraseText
        phrase={{
          key: switched ? `why.${rule}-switched` : `why.${rule}`,
          values: findingValues(finding, view),
        }}
      />
      <Gap />
      {words.text(`reason.${reason}`)}
    </>
  );
}

export function FindingMark({ finding }: { finding: Finding }) {
  if (isDismissed(finding)) return null;
  return isLaundering(finding) ? (
    <Mark state="laundering" />
  ) : (
    <Flag size={12} fill="currentColor" aria-hidden />
  );
}

export function FindingCallout({ finding }: { finding: Finding }) {
  const words = useWords();
  const { task, steps } = useOpenTask(({ view }) => view);
  const key = keyOfFinding(finding, steps);
  const laundering = isLaundering(finding);
  const tone = isDismissed(finding) ? 'unstated' : laundering ? 'laundering' : 'low';
  return (
    <div className="callout" data-tone={tone}>
      <h3>
        <FindingMark finding={finding} />
        {words.text(`rule.${finding.rule}`)}
      </h3>
      <p>
        {laundering ? (
          <WhyLaundered finding={finding} />
        ) : (
          <PhraseText phrase={otherFindingPhrase(finding)} />
        )}
      </p>
      <RulingControls
        key={taskKey(task) + findingKeyText(key)}
        finding={key}
        ruling={finding.ruling}
      >
        <Button onClick={() => startNote(finding.step)}>{words.text('note.add')}</Button>
      </RulingControls>
    </div>
  );
}
