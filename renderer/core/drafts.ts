import { create } from 'zustand';
import { useSession } from './session.ts';

const useDrafts = create<Record<string, unknown>>(() => ({}));

/**
 * Like `useState`, for what is typed and not yet submitted: it outlives the form, so that leaving
 * loses nothing. `name` tells the form from all others in the workspace. Setting undefined ends it.
 */
export function useDraft<Draft>(...name: string[]) {
  const key = useSession(({ workspace }) => JSON.stringify([workspace, ...name]));
  const draft = useDrafts((drafts) => drafts[key] as Draft | undefined);
  return [draft, (next: Draft | undefined) => useDrafts.setState({ [key]: next })] as const;
}
