import { isJsonObject, type Json, type JsonObject } from '../../../shared/base/json.ts';
import { readText, withoutAbsent } from '../../../shared/model/events/values.ts';
import { objectOr, objectsIn } from '../../common/chat-message.ts';

/** The one key of the record that is stored beside a simulation, with what its file says of it. */
const SETUP = 'tau2_setup';

export function isSimulation(value: JsonObject): boolean {
  return 'task_id' in value && 'reward_info' in value;
}

export function isResultsFile({ simulations }: JsonObject): boolean {
  return objectsIn(simulations).some(isSimulation);
}

/** Gives the text of a simulation's setup record, by the id of its task. */
export function setupsIn({ info, tasks }: JsonObject): (id: string) => string | undefined {
  const { agent_info, environment_info } = objectOr(info);
  const { domain_name, policy } = objectOr(environment_info);
  // Not the model's arguments, which may hold an API key.
  const shared = { llm: objectOr(agent_info).llm, domain_name, policy };
  const byId = new Map(objectsIn(tasks).map((task) => [readText(task.id), task]));
  return (id) => {
    const setup = withoutAbsent({ ...shared, task: byId.get(id) });
    return Object.keys(setup).length > 0 ? JSON.stringify({ [SETUP]: setup }) : undefined;
  };
}

export function setupOf(record: JsonObject): JsonObject | undefined {
  const setup = record[SETUP];
  return isJsonObject(setup) ? setup : undefined;
}

function instructionOf({ user_scenario }: JsonObject): string | undefined {
  const { instructions } = objectOr(user_scenario);
  if (!isJsonObject(instructions)) return readText(instructions);
  const parts = ['reason_for_call', 'known_info', 'unknown_info', 'task_instructions'];
  return readText(parts.flatMap((key) => readText(instructions[key]) ?? []).join('\n\n'));
}

/** The checks repeat the task's actions, but a run that was cut short has none. */
function actionsOf(criteria: JsonObject, { action_checks }: JsonObject): JsonObject[] | undefined {
  if (Array.isArray(criteria.actions)) return objectsIn(criteria.actions);
  if (!Array.isArray(action_checks)) return undefined;
  return objectsIn(action_checks).map(({ action }) => objectOr(action));
}

function plainAction({ name, arguments: given, compare_args }: JsonObject): Json {
  return withoutAbsent({ name, arguments: given, compare_args: compare_args ?? undefined });
}

/** A simulation's verdict. `setup` is empty if the simulation was stored without its file's heading. */
export function readVerdict(simulation: JsonObject, setup: JsonObject) {
  const graded = objectOr(simulation.reward_info);
  const task = objectOr(setup.task);
  const criteria = objectOr(task.evaluation_criteria);
  const actions = actionsOf(criteria, graded);
  const byUser = actions?.filter(({ requestor }) => requestor === 'user').map(plainAction);
  const checks = ['reward_breakdown', 'db_check', 'env_assertions', 'communicate_checks']
    .concat('nl_assertions')
    .flatMap((key) => (graded[key] ? [[key, graded[key]] as const] : []));
  return {
    instruction: instructionOf(task),
    actions: actions?.filter(({ requestor }) => requestor !== 'user').map(plainAction),
    userActions: byUser,
    outputs: criteria.communicate_info,
    reward: graded.reward ?? simulation.reward,
    ending: simulation.termination_reason,
    checks: checks.length > 0 ? Object.fromEntries(checks) : undefined,
  };
}
