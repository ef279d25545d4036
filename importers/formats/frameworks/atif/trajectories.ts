import { isDeepStrictEqual } from 'node:util';
import type { JsonObject } from '../../../../shared/base/json.ts';
import { readAmount, readText } from '../../../../shared/model/events/values.ts';
import { objectOr, objectsIn } from '../../../common/chat-message.ts';
import type { ParsedRecord } from '../../../common/format.ts';
import { fileNameOf } from '../../../common/loose-tasks.ts';

export interface Trajectory {
  fields: JsonObject;
  steps: JsonObject[];
  record: ParsedRecord;
}

export const resultsOf = (step: JsonObject) => objectsIn(objectOr(step.observation).results);
export const refsOf = (result: JsonObject) => objectsIn(result.subagent_trajectory_ref);

const agentExtra = ({ agent }: JsonObject) => objectOr(objectOr(agent).extra);

/** Harbor gives a sub-agent's file and a continuation ids of their own. */
export function sessionOf(fields: JsonObject): string | undefined {
  const { parent_session_id } = agentExtra(fields);
  const id = readText(parent_session_id ?? fields.session_id ?? fields.trajectory_id);
  return id?.replace(/(?<=.)-cont-\d+$/, '');
}

const opened = (fields: JsonObject, record: ParsedRecord): Trajectory => ({
  fields,
  steps: objectsIn(fields.steps),
  record,
});

/** An agent writes its file again as it goes, and the longer copy stands for both. */
function withoutEarlierCopies(trajectories: Trajectory[]): Trajectory[] {
  const kept: Trajectory[] = [];
  const indexes = new Map<string, number>();
  for (const trajectory of trajectories) {
    const { fields, steps } = trajectory;
    const key = JSON.stringify([fields.trajectory_id, fields.session_id, steps[0]]);
    const index = indexes.get(key) ?? -1;
    const earlier = kept[index]?.steps;
    const shared = Math.min(earlier?.length ?? 0, steps.length);
    if (!earlier || !isDeepStrictEqual(earlier.slice(0, shared), steps.slice(0, shared)))
      indexes.set(key, kept.push(trajectory) - 1);
    else if (steps.length > shared) kept[index] = trajectory;
  }
  return kept;
}

/** The trajectories of one session: its files, and the sub-agents that they hold. */
export class Trajectories {
  readonly all: Trajectory[];
  private readonly byName = new Map<string, Trajectory>();

  constructor(records: ParsedRecord[]) {
    this.all = withoutEarlierCopies(records.map((record) => opened(record.value, record)));
    for (const trajectory of this.all) {
      const { fields, record } = trajectory;
      const isFile = fields === record.value;
      const isMain = isFile && !agentExtra(fields).parent_session_id;
      const id = readText(fields.trajectory_id ?? (isMain ? undefined : fields.session_id));
      if (id) this.byName.set(id, trajectory);
      if (isFile) this.byName.set(fileNameOf(record.file), trajectory);
      for (const inner of objectsIn(fields.subagent_trajectories))
        this.all.push(opened(inner, record));
    }
  }

  named({ trajectory_id, trajectory_path, session_id }: JsonObject): Trajectory | undefined {
    return [trajectory_id, fileNameOf(readText(trajectory_path) ?? ''), session_id]
      .map((name) => this.byName.get(readText(name) ?? ''))
      .find(Boolean);
  }

  /** Those that nothing delegated to, with a continuation after what it continues. */
  main(): Trajectory[] {
    const refs = this.all.flatMap(({ steps }) => steps.flatMap(resultsOf).flatMap(refsOf));
    const delegated = new Set(refs.map((ref) => this.named(ref)));
    const rank = ({ fields, steps }: Trajectory) =>
      Number(steps[0]?.is_copied_context === true) + Number(!fields.continued_trajectory_ref);
    const turn = ({ fields }: Trajectory) =>
      readAmount(agentExtra(fields).continuation_index ?? null) ?? 0;
    const files = this.all.filter((one) => !delegated.has(one) && one.fields === one.record.value);
    const parents = files.filter(({ fields }) => !agentExtra(fields).parent_session_id);
    return (parents.length > 0 ? parents : files).sort(
      (a, b) => turn(a) - turn(b) || rank(a) - rank(b),
    );
  }
}
