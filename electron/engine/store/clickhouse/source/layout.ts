/** How one table's rows are read. Each part is SQL on its columns. */
export interface SourceTable {
  /** Absent for the table that the user names. */
  name?: string;
  holds: 'spans' | 'traces' | 'scores';
  traceId: string;
  /** Part of the table's order key. */
  time: string;
  /** Light columns that tell a row from the others of its trace, and from its own earlier versions. */
  markedBy: string;
  rowId: string;
  /** It keeps a row's earlier versions, as Langfuse does, with `event_ts` and `is_deleted`. */
  versioned?: true;
  /** A function that its order key applies to the trace's id. */
  keyedBy?: string;
  /** The row as a record of the layout's format. */
  record: string;
}

/** A family of tables that some program writes its traces to. */
export interface Layout {
  /** Stored with the workspace, so it must never change. */
  name: string;
  /** The importer that reads its records. */
  format: string;
  /** Tells its table of spans from any other. */
  columns: string[];
  /** Tables with the columns that are not to be read, such as one whose content is cut. */
  except?: RegExp;
  hasProjects?: true;
  tables(columns: readonly string[]): SourceTable[];
}

export const json = (value: string) => `ifNull(toJSONString(${value}), 'null')`;

/** From keys, and SQL that gives each one's JSON. */
export function jsonObject(members: Record<string, string>): string {
  const parts = Object.entries(members).map(
    ([key, value], at) => `'${at === 0 ? '{' : ','}"${key}":', ${value}`,
  );
  return `concat(${parts.join(', ')}, '}')`;
}

/** From parallel arrays, by the key that each one's items get. */
export function jsonObjects(arrays: Record<string, string>): string {
  const keys = Object.keys(arrays);
  const item = jsonObject(Object.fromEntries(keys.map((key) => [key, json(`_${key}`)])));
  const items = `arrayMap((${keys.map((key) => `_${key}`).join()}) -> ${item}, ${Object.values(arrays).join()})`;
  return `concat('[', arrayStringConcat(${items}, ','), ']')`;
}
