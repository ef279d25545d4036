import { CircleAlert, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { create } from 'zustand';
import { Cancelled } from '../../shared/api/commands/client.ts';
import { reasonOf } from '../../shared/api/commands/protocol.ts';
import type { Message } from '../../shared/i18n/message.ts';
import { IconButton } from './controls.tsx';
import { useWords } from '../core/words.tsx';

interface ToastOptions {
  /** Trouble stays until it is dismissed. */
  tone?: 'danger';
  /** A toast replaces the one before it in its series. */
  series?: string;
  action?: { label: Message; run: () => void };
}

interface Toast extends ToastOptions {
  id: number;
  message: Message;
}

const SHOWN_MS = 8000;
const MOST_SHOWN = 4;

const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));
let lastId = 0;

export function notify(message: Message, options: ToastOptions = {}): void {
  const series = options.series ?? JSON.stringify(message);
  useToasts.setState(({ toasts }) => ({
    toasts: [
      ...toasts.filter((toast) => toast.series !== series),
      { ...options, series, message, id: ++lastId },
    ].slice(-MOST_SHOWN),
  }));
}

/** For a `catch`. Cancelling is no failure, and is passed over. */
export function notifyFailure(error: unknown): void {
  if (!(error instanceof Cancelled)) notify(reasonOf(error), { tone: 'danger' });
}

function dismiss(id: number): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((toast) => toast.id !== id) }));
}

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
  const [held, setHeld] = useState(false);
  useEffect(() => {
    if (held || tone === 'danger') return;
    const timer = setTimeout(() => dismiss(id), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [held, id, tone]);

  return (
    <div
      className="toast row"
      role={tone === 'danger' ? 'alert' : 'status'}
      data-tone={tone}
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocus={() => setHeld(true)}
      onBlur={() => setHeld(false)}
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
