import { type ComponentProps, useState } from 'react';
import { type Edit, isBlank } from '../../../shared/analysis/conclusion-edit.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import { useCanEdit } from '../../core/database.ts';
import { editsSaved, saveTyping } from './edits.ts';

interface SavedTextProps extends Pick<
  ComponentProps<'textarea'>,
  'aria-label' | 'placeholder' | 'autoFocus'
> {
  task: TaskRef;
  saved: string;
  editFor: (text: string) => Edit;
  onEnter?: () => void;
  /** Once the user has left the field and its text is saved. */
  onLeft?: () => void;
}

/** Text that is saved as it is typed, so that there is never a draft to lose. */
export function SavedText({ task, saved, editFor, onEnter, onLeft, ...rest }: SavedTextProps) {
  const canEdit = useCanEdit();
  const [typed, setTyped] = useState<string | null>(null);
  const [visit, setVisit] = useState<object | null>(null);
  /** The texts that stood or were typed here. Any other is a colleague's. */
  const [own] = useState(() => new Set<string>());
  // What was typed stays on screen until the workspace says the same, also when saving fails.
  if (
    !visit &&
    typed !== null &&
    (typed === saved || !own.has(saved) || (isBlank(typed) && isBlank(saved)))
  )
    setTyped(null);

  return (
    <textarea
      {...rest}
      className="saved-text"
      readOnly={!canEdit}
      placeholder={canEdit ? rest.placeholder : undefined}
      value={typed ?? saved}
      onFocus={() => {
        setVisit({});
        onEnter?.();
      }}
      onChange={({ target: { value } }) => {
        if (typed === null) own.clear();
        own
          .add(saved)
          .add(isBlank(value) ? '' : value)
          .add(value);
        setTyped(value);
        saveTyping(task, editFor(value), visit ?? {});
      }}
      onKeyDown={({ key, ctrlKey, metaKey, nativeEvent, currentTarget }) => {
        const done = key === 'Escape' || (key === 'Enter' && (ctrlKey || metaKey));
        if (done && !nativeEvent.isComposing) currentTarget.blur();
      }}
      onBlur={({ currentTarget }) => {
        setVisit(null);
        void editsSaved().then((safe) => {
          if (safe && document.activeElement !== currentTarget) onLeft?.();
        });
      }}
    />
  );
}
