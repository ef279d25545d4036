import type { ResultOf } from '../../../shared/api/commands/index.ts';
import { isEmptyView, type ViewCommand } from '../../../shared/api/empty-views.ts';
import { useQuery } from '../../core/use-query.ts';

export type EmptyCause = 'log' | 'filter' | 'not-yet-known';

/** Why a view has nothing to show. Undefined when it has something. */
export function useEmptyCause<Name extends ViewCommand>(
  name: Name,
  view: ResultOf<Name> | undefined,
): EmptyCause | undefined {
  const empty = view !== undefined && isEmptyView(name, view);
  const whole = useQuery<ViewCommand>(name, empty ? {} : null);
  if (!empty) return undefined;
  if (!whole.data) return whole.error ? 'log' : 'not-yet-known';
  return isEmptyView<ViewCommand>(name, whole.data) ? 'log' : 'filter';
}
