import { create } from 'zustand';
import { Cancelled } from '../../shared/api/commands/client.ts';
import { reasonOf } from '../../shared/api/commands/protocol.ts';
import type { Message } from '../../shared/i18n/message.ts';

interface ToastOptions {
  /** Trouble stays until it is dismissed. */
  tone?: 'danger';
  /** A toast replaces the one before it in its series. */
  series?: string;
  action?: { label: Message; run: () => void };
}

export interface Toast extends ToastOptions {
  id: number;
  message: Message;
}

const MOST_SHOWN = 4;

export const useToasts = create<{ toasts: Toast[] }>(() => ({ toasts: [] }));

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

/** For a `catch`. Cancelling is no failure, and is ignored. */
export function notifyFailure(error: unknown): void {
  if (!(error instanceof Cancelled)) notify(reasonOf(error), { tone: 'danger' });
}

export function dismiss(id: number): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((toast) => toast.id !== id) }));
}

export function dismissAll(key: Message['key']): void {
  if (useToasts.getState().toasts.some(({ message }) => message.key === key))
    useToasts.setState(({ toasts }) => ({
      toasts: toasts.filter(({ message }) => message.key !== key),
    }));
}
