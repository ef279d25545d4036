import {
  type Header,
  headerSchema,
  isHeader,
  TASK_FILE_FORMAT,
  TASK_FILE_VERSION,
} from '../../../shared/export/task-file/header.ts';
import { message, UserError } from '../../../shared/i18n/message.ts';
import type { LogEvent } from '../../../shared/model/events/event.ts';
import { readEvent } from '../../../shared/model/events/read-event.ts';
import { writeEvent } from '../../../shared/model/events/write-event.ts';
import type { Format } from '../../common/format.ts';
import type { SourceValue } from '../../read/values.ts';
import { inquest } from './inquest.ts';

/** The sender's reading is already in the events, so the receiver's options have no say. */
const AS_WRITTEN = { scale: 'unit' } as const;

function checkedHeader({ value, line }: SourceValue, file: string): Header {
  const version = value.inquest_task;
  if (typeof version === 'number' && version > TASK_FILE_VERSION)
    throw new UserError('task-file.newer', { file });
  const { data, error } = headerSchema.safeParse(value);
  if (data) return data;
  const { path, message: detail } = error.issues[0]!;
  throw new UserError('task-file.damaged', { file, line, place: path.join('.'), detail });
}

/** One task with its conclusions, as `export --format task` writes it. */
export const taskFile: Format = {
  name: TASK_FILE_FORMAT,
  detect: ([first]) => first !== undefined && isHeader(first),
  open({ baseName: file }) {
    let header: Header | undefined;
    let count = 0;
    return {
      split(record, output) {
        const { value, line, text } = record;
        if (!header) header = checkedHeader(record, file);
        else if (isHeader(value) || value.task_id !== header.task_id)
          throw new UserError('task-file.second-task', { file, line });
        else {
          const { fault } = readEvent(value, AS_WRITTEN);
          if (fault) return output.reject(record, fault);
          count++;
        }
        output.record({ taskId: header.task_id, line, text });
      },
      finish() {
        const { event_count: expected = 0, redacted } = header ?? {};
        return {
          options: AS_WRITTEN,
          warnings: [
            ...(count === expected ? [] : [message('task-file.incomplete', { count, expected })]),
            ...(redacted ? [message('task-file.redacted')] : []),
          ],
        };
      },
    };
  },
  assemble: (records) =>
    inquest.assemble(
      records
        .filter(({ value }) => !isHeader(value))
        .map((record) => ({ ...record, options: AS_WRITTEN })),
    ),
};

/** The events of a task file that the original log, in whatever format, does not already give. */
export function notAmong(fromTaskFile: LogEvent[], logged: readonly LogEvent[]): LogEvent[] {
  const written = (event: LogEvent) => JSON.stringify(writeEvent('', event));
  const known = new Set(logged.map(written));
  return known.size === 0
    ? fromTaskFile
    : fromTaskFile.filter((event) => !known.has(written(event)));
}
