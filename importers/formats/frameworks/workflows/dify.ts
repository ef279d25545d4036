import type { JsonObject } from '../../../../shared/base/json.ts';
import { readText } from '../../../../shared/model/events/values.ts';
import { message } from '../../../../shared/i18n/message.ts';
import type { Format } from '../../../common/format.ts';
import { LooseTasks } from '../../../common/loose-tasks.ts';
import { assembleRun, eventOf, READ_EVENTS } from './dify-run.ts';

function isDify(value: JsonObject): boolean {
  if (value.event === undefined) return eventOf(value) !== undefined;
  return 'workflow_run_id' in value && /^(?:workflow|node)_/.test(readText(value.event) ?? '');
}

/** The events that Dify streams for a workflow or chatflow, or a run's list of node executions. */
export const dify: Format = {
  name: 'dify',
  detect: (values) => values.some(isDify),
  open(source) {
    const loose = new LooseTasks(source);
    let run: string | undefined;
    return {
      split(item, output) {
        const { value, line, text } = item;
        const event = eventOf(value);
        // An `error` and an agent's log name no run.
        run = readText(value.workflow_run_id) ?? run;
        if (!event) output.reject(item, message('frameworks.not-dify-event'));
        else if (!READ_EVENTS.test(event)) output.skip(event);
        else output.record({ taskId: run ?? loose.of(item), line, text });
      },
    };
  },
  assemble: assembleRun,
};
