import { type ReactNode, useId } from 'react';
import type { Message } from '../../shared/i18n/message.ts';
import { closeDialog } from '../core/dialogs.ts';
import { useWords } from '../core/words.tsx';
import { Button } from './controls.tsx';
import { Dialog } from './dialog.tsx';
import './server-form.css';

interface ServerDialogProps {
  title: string;
  description: string;
  submitLabel: string;
  disabled: boolean;
  onSubmit: () => void;
  children: ReactNode;
  below?: ReactNode;
}

/** Asks for a server's address and how to log in to it. */
export function ServerDialog(props: ServerDialogProps) {
  const { title, description, submitLabel, disabled, onSubmit, children, below } = props;
  const words = useWords();
  const formId = useId();
  return (
    <Dialog
      title={title}
      description={description}
      onClose={closeDialog}
      footer={
        <>
          <Button onClick={closeDialog}>{words.text('shell.cancel')}</Button>
          <Button type="submit" form={formId} look="primary" disabled={disabled}>
            {submitLabel}
          </Button>
        </>
      }
    >
      <form
        id={formId}
        className="server-form"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        {children}
      </form>
      {below}
    </Dialog>
  );
}

export function ServerFailure({ reason }: { reason: Message }) {
  const words = useWords();
  const onlyAsks = reason.key === 'pull.key-needed' || reason.key === 'database.login-needed';
  return (
    <p className="form-aside toned" data-tone={onlyAsks ? undefined : 'danger'} role="alert">
      {words.say(reason)}
    </p>
  );
}

interface RememberFieldProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function RememberField({ checked, onChange }: RememberFieldProps) {
  const words = useWords();
  return (
    <label className="form-aside row">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />
      {words.text('pull.remember')}
    </label>
  );
}
