import type { JsonObject } from '../../../../shared/base/json.ts';
import { readText } from '../../../../shared/model/events/values.ts';
import { message } from '../../../../shared/i18n/message.ts';
import { objectsIn } from '../../../common/chat-message.ts';
import type { Format } from '../../../common/format.ts';
import { LooseTasks } from '../../../common/loose-tasks.ts';
import { assembleTrajectories } from './assemble.ts';
import { sessionOf } from './trajectories.ts';

/** Some writers give only the version's number. */
function isTrajectory({ schema_version, agent, steps }: JsonObject): boolean {
  if (readText(schema_version)?.startsWith('ATIF-')) return true;
  const [first = {}] = objectsIn(steps);
  return Boolean(schema_version && agent) && 'step_id' in first && 'source' in first;
}

/** Harbor's Agent Trajectory Interchange Format. */
export const atif: Format = {
  name: 'atif',
  detect: (values) => values.some(isTrajectory),
  documents: [
    { keys: ['schema_version', 'session_id', 'agent', 'steps'] },
    { keys: ['schema_version', 'trajectory_id', 'agent', 'steps'] },
  ],
  open(source) {
    const loose = new LooseTasks(source);
    return {
      split(item, output) {
        const { value, line, text } = item;
        if (objectsIn(value.steps).length === 0)
          return output.reject(item, message('frameworks.no-steps'));
        const taskId = sessionOf(value) ?? loose.next();
        output.record({ taskId, line, text });
      },
    };
  },
  assemble: assembleTrajectories,
};
