import { RESULTS_FILE } from '../../../shared/analysis/steps/test-item.ts';
import type { JsonObject } from '../../../shared/base/json.ts';
import type { LogEvent } from '../../../shared/model/events/event.ts';
import { readText, withoutAbsent } from '../../../shared/model/events/values.ts';
import type { ParsedRecord } from '../../common/format.ts';
import { fileNameOf } from '../../common/loose-tasks.ts';
import { isGraded } from './outcome.ts';
import { isSimulation } from './tau2.ts';

type RunKeys = Pick<LogEvent, 'itemId' | 'suite' | 'version'>;

/** Without its domain, a simulation is only known to share a suite with the rest of its file. */
function tau2Suite(record: ParsedRecord, { domain_name }: JsonObject): string {
  return `tau2-bench ${readText(domain_name) ?? fileNameOf(record.file)}`;
}

function runKeysOf(record: ParsedRecord, setup: JsonObject): RunKeys {
  const { value } = record;
  const isRun = value.trial !== undefined || isGraded(value);
  const itemId = readText(value.item_id ?? (isRun ? value.task_id : undefined));
  if (!itemId) return {};
  return withoutAbsent({
    itemId,
    suite: readText(value.suite) ?? (isSimulation(value) ? tau2Suite(record, setup) : undefined),
    version: readText(value.version ?? setup.llm),
  });
}

/** Says which item a conversation is a run of, and by which version. */
export function addRunKeys(events: LogEvent[], record: ParsedRecord, setup: JsonObject): void {
  const runKeys = runKeysOf(record, setup);
  for (const event of events) Object.assign(event, runKeys);
  const { traj, item_id } = record.value;
  const last = events.at(-1);
  // tau-bench numbers the items of every suite from 0, and names no suite.
  if (last && runKeys.itemId && !runKeys.suite && Array.isArray(traj) && item_id === undefined)
    last.extra = { ...last.extra, [RESULTS_FILE]: fileNameOf(record.file) };
}
