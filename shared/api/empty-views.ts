import type { ResultOf } from './commands/index.ts';

export type ViewCommand = 'hotspots.get' | 'calibration.get' | 'oversight.get' | 'repeats.get';

const IS_EMPTY: { [Name in ViewCommand]: (view: ResultOf<Name>) => boolean } = {
  'hotspots.get': ({ facets }) => facets.tasks === 0,
  'calibration.get': ({ labels }) => Object.values(labels).every(({ steps }) => steps === 0),
  'oversight.get': ({ overall }) => overall.reviews + overall.skipped.count === 0,
  'repeats.get': ({ overall, probes, unassertedWrites }) =>
    overall.runs + probes.length + unassertedWrites.length === 0,
};

/** The filters are the cause of an empty view when the same view without them is not empty. */
export function isEmptyView<Name extends ViewCommand>(name: Name, view: ResultOf<Name>): boolean {
  return IS_EMPTY[name](view);
}
