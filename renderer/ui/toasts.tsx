import { CircleAlert, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { dismiss, type Toast, useToasts } from '../core/notifications.ts';
import { useWords } from '../core/words.tsx';
import { IconButton } from './controls.tsx';

const SHOWN_MS = 8000;

export function Toasts() {
  const toasts = useToasts((state) => state.toasts);
  return (
    <div className="stack" aria-live="polite">
      {toasts.map((toast) => (
        <ToastCard key={toast.id} {...toast} />
      ))}
    </div>
  );
}

function ToastCard({ id, message, tone, action }: Toast) {
  const words = useWords();
  const [paused, setPaused] = useState(false);
  useEffect(() => {
    if (paused || tone === 'danger') return;
    const timer = setTimeout(() => dismiss(id), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [paused, id, tone]);

  return (
    <div
      className="toast row"
      role={tone === 'danger' ? 'alert' : 'status'}
      data-tone={tone}
      onPointerEnter={() => setPaused(true)}
      onPointerLeave={() => setPaused(false)}
      onFocus={() => setPaused(true)}
      onBlur={() => setPaused(false)}
    >
      {tone === 'danger' && <CircleAlert size={16} className="toned" aria-hidden />}
      <p className="grow">{words.say(message)}</p>
      {action && (
        <button
          type="button"
          className="link"
          onClick={() => {
            dismiss(id);
            action.run();
          }}
        >
          {words.say(action.label)}
        </button>
      )}
      <IconButton
        look="quiet"
        icon={X}
        label={words.text('shell.dismiss')}
        onClick={() => dismiss(id)}
      />
    </div>
  );
}
