import { useEffect, useState } from 'react';
import { checkSchema } from '../../../shared/model/settings/check.ts';
import { type Gate, isCheck } from '../../../shared/task/gates/gate.ts';

const TYPING_PAUSE_MS = 250;

const complete = (draft: Gate | undefined) => checkSchema.safeParse(draft).data;

/** The gate to replay. A check is typed, so it waits for a pause, and for every blank to be filled. */
export function useTypedGate(draft: Gate | undefined): Gate | undefined {
  const [typed, setTyped] = useState(() => complete(draft));
  useEffect(() => {
    const timer = setTimeout(() => setTyped(complete(draft)), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  return draft && isCheck(draft) ? typed : draft;
}
