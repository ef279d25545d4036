import { useEffect, useEffectEvent } from 'react';
import type { Action } from '../../shared/api/host/actions.ts';

const handlers = new Map<Action, () => void>();

/** Answers the action, from key or menu, for as long as the component is on screen. */
export function useAction(action: Action, handler: () => void): void {
  const run = useEffectEvent(handler);
  useEffect(() => {
    const registered = () => run();
    handlers.set(action, registered);
    return () => {
      if (handlers.get(action) === registered) handlers.delete(action);
    };
  }, [action]);
}

export function canRun(action: Action): boolean {
  return handlers.has(action);
}

/** False when nothing on screen answers it. */
export function runAction(action: Action): boolean {
  const handler = handlers.get(action);
  handler?.();
  return handler !== undefined;
}
