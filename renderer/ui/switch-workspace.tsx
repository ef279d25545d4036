import type { MessageKey } from '../../shared/i18n/catalogue.ts';
import { useImporting } from '../core/import-queue.ts';
import { notifyFailure } from '../core/notifications.ts';
import { currentHost } from '../core/session.ts';
import { useWords } from '../core/words.tsx';

type Destination = 'sample' | 'own';

export function switchTo(to: Destination): void {
  currentHost().switchWorkspace(to).catch(notifyFailure);
}

export function SwitchWorkspace(props: { to: Destination; label: MessageKey; className: string }) {
  const words = useWords();
  const importing = useImporting();
  return (
    <button
      type="button"
      className={props.className}
      disabled={importing}
      onClick={() => switchTo(props.to)}
    >
      {words.text(props.label)}
    </button>
  );
}
