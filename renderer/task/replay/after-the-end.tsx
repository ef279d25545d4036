import type { ReactNode } from 'react';
import { stepNumber } from '../../../shared/task/view/step-words.ts';
import { useWords } from '../../core/words.tsx';
import { useOpenTask } from '../common/task-store.ts';
import { Button, Empty } from '../../ui/controls.tsx';
import { showWholeTask } from '../common/replay.ts';
import { useBeforeEnd } from '../common/use-moment.ts';

/** Hides a view that speaks only of the whole task, until the replay has ended. */
export function AfterTheEnd({ children }: { children: ReactNode }) {
  return useBeforeEnd() ? <HiddenUntilEnd /> : children;
}

function HiddenUntilEnd() {
  const words = useWords();
  const number = useOpenTask(({ position }) => stepNumber(position ?? 0));
  return (
    <Empty title={words.text('replay.hidden')} text={words.text('replay.hidden-why', { number })}>
      <Button look="primary" onClick={showWholeTask}>
        {words.text('replay.leave')}
      </Button>
    </Empty>
  );
}
