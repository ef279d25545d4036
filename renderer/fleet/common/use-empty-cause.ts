import type { ResultOf } from '../../../shared/api/commands/index.ts';
import { fleetView, type FleetViewName } from '../../../shared/fleet/views.ts';
import { useQuery } from '../../core/use-query.ts';

export type EmptyCause = 'log' | 'filter' | 'not-yet-known';

/** Why a view has nothing to show. Undefined when it has something. */
export function useEmptyCause<Name extends FleetViewName>(
  name: Name,
  result: ResultOf<`${Name}.get`> | undefined,
): EmptyCause | undefined {
  const view = fleetView(name);
  const empty = result !== undefined && view.isEmpty(result);
  const whole = useQuery<`${FleetViewName}.get`>(`${name}.get`, empty ? {} : null);
  if (!empty) return undefined;
  if (!whole.data) return whole.error ? 'log' : 'not-yet-known';
  return view.isEmpty(whole.data) ? 'log' : 'filter';
}
