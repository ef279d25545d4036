import { useOpenTask } from '../common/task-store.ts';
import { isTextField } from '../../core/text-field.ts';

/** The replay's next step would take the field away, and the rest of the text would run as keys. */
export function pauseReplayForTyping(): void {
  addEventListener('focusin', ({ target }) => {
    if (isTextField(target) && useOpenTask.getState().playing)
      useOpenTask.setState({ playing: false });
  });
}
