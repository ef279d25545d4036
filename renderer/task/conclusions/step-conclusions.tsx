import { Crosshair, MessageSquarePlus } from 'lucide-react';
import { useWords } from '../../core/words.tsx';
import { IconButton } from '../../ui/controls.tsx';
import { IfEditable } from '../../ui/if-editable.tsx';
import { FoldedSection } from '../common/section.tsx';
import { useOpenTask } from '../common/task-store.ts';
import { useConclusions } from './edits.ts';
import { FindingCallout } from './finding-callout.tsx';
import { Notes, startNote } from './notes.tsx';
import { Proposals } from './proposals.tsx';
import { markRootCause, RootCauseCard } from './root-cause.tsx';

/** For the inspector's header. */
export function StepActions({ index }: { index: number }) {
  const words = useWords();
  const { task, steps, rootCause } = useOpenTask(({ view }) => view);
  return (
    <IfEditable>
      <IconButton
        look="quiet"
        icon={MessageSquarePlus}
        label={words.text('note.add-to-step')}
        onClick={() => startNote(index)}
      />
      <IconButton
        look="quiet"
        icon={Crosshair}
        label={words.text('cause.mark')}
        aria-pressed={rootCause === index}
        onClick={() => markRootCause(task, rootCause === index ? null : steps[index]!.id)}
      />
    </IfEditable>
  );
}

/** What the user recorded on one step. */
export function StepConclusions({ index: stepIndex }: { index: number }) {
  const words = useWords();
  const view = useOpenTask((open) => open.view);
  const { conclusions } = useConclusions(view.task);
  const { id } = view.steps[stepIndex]!;
  const dismissed = view.dismissed.filter(({ step }) => step === stepIndex);
  return (
    <>
      {dismissed.length > 0 && (
        <FoldedSection title={words.text('ruling.dismissed-count', { count: dismissed.length })}>
          {dismissed.map((finding, index) => (
            <FindingCallout key={index} finding={finding} />
          ))}
        </FoldedSection>
      )}
      {conclusions?.rootCause?.eventId === id && (
        <RootCauseCard task={view.task} cause={conclusions.rootCause}>
          {words.text('cause.title')}
        </RootCauseCard>
      )}
      {conclusions && <Proposals task={view.task} conclusions={conclusions} on={id} />}
      {conclusions && <Notes task={view.task} notes={conclusions.notes} on={id} />}
    </>
  );
}
