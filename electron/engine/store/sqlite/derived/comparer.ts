import type { Settings } from '../../../../../shared/model/settings/settings.ts';
import { callsOf } from '../../../../../shared/task/differences/calls.ts';
import {
  MOST_REFERENCES,
  type Reference,
} from '../../../../../shared/task/differences/comparison.ts';
import { Comparer, labelsOf } from '../../derived/comparer.ts';
import { readSettings } from '../annotations/stored-settings.ts';
import type { Workspace } from '../database/workspace.ts';
import { analyseStored } from '../records/analyse-stored.ts';
import { sourcesOf } from '../records/read-records.ts';
import { readPassingRuns, runsOfItem } from './run-calls.ts';

/** With `settings` that read a run otherwise than the stored rows do, the runs are analysed afresh. */
export function passingRuns(workspace: Workspace, item: string, settings?: Settings): Reference[] {
  if (!settings || labelsOf(settings) === labelsOf(readSettings(workspace)))
    return readPassingRuns(workspace, item);
  return runsOfItem(workspace, item)
    .values()
    .flatMap(({ key, task }) => {
      const { correct, steps } = analyseStored(workspace, key, sourcesOf(workspace, key), settings);
      return correct ? [{ task, calls: callsOf(steps, settings) }] : [];
    })
    .take(MOST_REFERENCES + 1)
    .toArray();
}

export function comparerIn(workspace: Workspace): Comparer {
  return new Comparer((item) => readPassingRuns(workspace, item));
}
