import { json, jsonObject, type Layout, type SourceTable } from './layout.ts';

const utc = (time: string) => json(`concat(replaceOne(toString(${time}, 'UTC'), ' ', 'T'), 'Z')`);

/** The importer reads these under their own names. */
const asNamed = (columns: string) =>
  Object.fromEntries(columns.split(' ').map((column) => [column, json(column)]));

const OBSERVATION = {
  ...asNamed('trace_id type name level status_message input output'),
  ...asNamed('provided_model_name usage_details cost_details'),
  start_time: utc('start_time'),
  end_time: utc('end_time'),
};

const versioned = (rowId: string, time: string) =>
  ({ versioned: true, rowId, time, markedBy: `${rowId}, event_ts, is_deleted` }) as const;

const SCORES: SourceTable = {
  name: 'scores',
  holds: 'scores',
  traceId: `ifNull(trace_id, '')`,
  ...versioned('id', 'timestamp'),
  record: jsonObject(asNamed('id trace_id observation_id name value string_value data_type')),
};

export const langfuse3: Layout = {
  name: 'langfuse-3',
  format: 'langfuse',
  columns: ['project_id', 'trace_id', 'id', 'parent_observation_id', 'input', 'event_ts'],
  except: /staging/,
  hasProjects: true,
  tables: () => [
    {
      holds: 'spans',
      traceId: 'trace_id',
      ...versioned('id', 'start_time'),
      record: jsonObject({ ...asNamed('id parent_observation_id metadata'), ...OBSERVATION }),
    },
    {
      name: 'traces',
      holds: 'traces',
      traceId: 'id',
      ...versioned('id', 'timestamp'),
      record: jsonObject({
        ...asNamed('id name input output metadata'),
        timestamp: utc('timestamp'),
      }),
    },
    SCORES,
  ],
};

/** Where a name is repeated, its first value stands. */
const firstOfEach = (array: string) =>
  `arrayFilter((_item, _nth) -> _nth = 1, ${array}, arrayEnumerateUniq(metadata_names))`;

export const langfuse4: Layout = {
  name: 'langfuse-4',
  format: 'langfuse',
  columns: ['project_id', 'trace_id', 'span_id', 'parent_span_id', 'metadata_values', 'event_ts'],
  // It has only the first 200 characters of each input and output.
  except: /^events_core/,
  hasProjects: true,
  tables: (columns) => [
    {
      holds: 'spans',
      traceId: 'trace_id',
      keyedBy: 'xxHash32',
      ...versioned('span_id', 'start_time'),
      record: jsonObject({
        id: json('span_id'),
        parent_observation_id: json(`nullIf(parent_span_id, '')`),
        ...(columns.includes('is_app_root') && asNamed('is_app_root')),
        ...OBSERVATION,
        metadata: json(
          `mapFromArrays(${firstOfEach('metadata_names')}, ${firstOfEach('metadata_values')})`,
        ),
      }),
    },
    SCORES,
  ],
};
