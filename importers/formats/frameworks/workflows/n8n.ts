import { isJsonObject, type JsonObject } from '../../../../shared/base/json.ts';
import { readText } from '../../../../shared/model/events/values.ts';
import { message } from '../../../../shared/i18n/message.ts';
import { objectOr } from '../../../common/chat-message.ts';
import type { Format } from '../../../common/format.ts';
import { LooseTasks } from '../../../common/loose-tasks.ts';
import { resultOf, runsOf } from './n8n-execution.ts';
import { workflowEvents } from './node-runs.ts';

/** The API leaves an execution's data out unless it is asked for. */
function isExecution(value: JsonObject): boolean {
  if (isJsonObject(resultOf(value).runData)) return true;
  return ['workflowId', 'mode', 'startedAt', 'finished'].every((key) => key in value);
}

export const n8n: Format = {
  name: 'n8n',
  detect: (values) => values.some(isExecution),
  documents: [{ keys: ['mode', 'startedAt', 'workflowId', 'data'] }],
  open(source) {
    const loose = new LooseTasks(source);
    return {
      split(item, output) {
        const { value, line, text } = item;
        const { runData, error } = resultOf(value);
        if (Object.keys(objectOr(runData)).length === 0 && !error)
          return output.reject(item, message('frameworks.no-run-data'));
        output.record({ taskId: readText(value.id) ?? loose.next(), line, text });
      },
    };
  },
  assemble(records) {
    // An execution that waited may be fetched again. Two servers may also give one id to two.
    const latest = new Map(
      records.map((record) => [readText(record.value.workflowId), record] as const),
    );
    const events = [...latest.values()].flatMap((record) => workflowEvents(runsOf(record)));
    return { events, warnings: [] };
  },
};
