interface Table {
  columns: string;
  /** Of rows with one order key, the one with the highest value here stands. */
  version: string;
  orderBy: string;
  /** Rows with one order key must meet on one shard of a cluster. */
  shardBy: string;
  /** Smaller where rows are looked up by key. */
  granularity: number;
}

const TEXT = 'String CODEC(ZSTD(1))';
const WRITTEN_AT = 'written_at DateTime64(6) DEFAULT now64(6)';

/** None is partitioned, so that each insert is whole or absent. docs/reference/clickhouse.md describes them. */
const TABLES = {
  tasks: {
    columns: `
      cell Int64, id String, version Int64, listed UInt8, ${WRITTEN_AT},
      first_minute Int64, last_minute Int64, minutes Array(Int64), marks Array(Int64), source_rows Int64,
      stamp Int64, judged Int64, digest Int64,
      folded_id String, natural_id String, agent_version Nullable(String), start Nullable(Float64),
      verdict LowCardinality(String), outcome LowCardinality(String), severity Float64,
      events UInt32, low_steps UInt32, warnings UInt32, dismissed UInt32,
      rules Array(LowCardinality(String)), agents Array(String), tools Array(String),
      field_names Array(String), confidences Array(Float64), step_traits String, field_values String,
      score_names Array(String), score_values Array(String), summary ${TEXT},
      tokens ${TEXT}, prompts ${TEXT},
      key Int64, item Nullable(String), steps UInt32, linked UInt8, baseline Nullable(String),
      facts ${TEXT}, shape ${TEXT}, item_id Nullable(String), run_shape ${TEXT}, gate_outline ${TEXT},
      compared UInt8, run_item Nullable(String), calls Nullable(String),
      INDEX by_minute (first_minute, last_minute) TYPE minmax GRANULARITY 1`,
    version: 'version',
    orderBy: 'cell, id',
    shardBy: 'id',
    granularity: 1024,
  },
  task_cells: {
    columns: `id String, cell Int64, ${WRITTEN_AT}`,
    version: 'written_at',
    orderBy: 'id, cell',
    shardBy: 'id',
    granularity: 256,
  },
  item_cells: {
    columns: `item String, cell Int64, ${WRITTEN_AT}`,
    version: 'written_at',
    orderBy: 'item, cell',
    shardBy: 'item',
    granularity: 256,
  },
  roll_ups: {
    columns: `family Int64, block Int64, key Int64, digest Int64, counts ${TEXT}, ${WRITTEN_AT}`,
    version: 'written_at',
    orderBy: 'family, block, key',
    shardBy: 'block',
    granularity: 256,
  },
  annotations: {
    columns: `task_id String, entry String, writer String, revision Int64, author String, value String, ${WRITTEN_AT}`,
    version: 'revision',
    orderBy: 'task_id, entry, writer',
    shardBy: 'task_id',
    granularity: 256,
  },
  scans: {
    columns: `shards UInt32, shard UInt32, asked String, done String, ${WRITTEN_AT}`,
    version: 'written_at',
    orderBy: 'shards, shard',
    shardBy: 'shard',
    granularity: 256,
  },
  // Last, so that a database that has it has them all.
  inquest_workspace: {
    columns: `name String, value String, ${WRITTEN_AT}`,
    version: 'written_at',
    orderBy: 'name',
    shardBy: 'name',
    granularity: 256,
  },
} satisfies Record<string, Table>;

export type TableName = keyof typeof TABLES;
export const TABLE_NAMES = Object.keys(TABLES) as TableName[];

/** Both names must be plain ones, since these statements take no parameters. */
export function createDatabase(database: string, cluster?: string): string {
  return `CREATE DATABASE IF NOT EXISTS \`${database}\`${onCluster(cluster)}`;
}

const onCluster = (cluster?: string) => (cluster === undefined ? '' : ` ON CLUSTER \`${cluster}\``);

/** On a cluster, each is a distributed table over a replicated one. */
export function createTables(database: string, cluster?: string): string[] {
  const create = (name: string) =>
    `CREATE TABLE IF NOT EXISTS \`${database}\`.${name}${onCluster(cluster)}`;
  return Object.entries(TABLES).flatMap(([name, table]) => {
    const { columns, version, orderBy, shardBy, granularity } = table;
    const stored = (own: string, engine: string) =>
      `${create(own)} (${columns}) ENGINE = ${engine} ORDER BY (${orderBy})
       SETTINGS index_granularity = ${granularity}`;
    if (cluster === undefined) return stored(name, `ReplacingMergeTree(${version})`);
    const local = `${name}_local`;
    const path = `/clickhouse/tables/{shard}/${database}/${local}`;
    return [
      stored(local, `ReplicatedReplacingMergeTree('${path}', '{replica}', ${version})`),
      `${create(name)} AS \`${database}\`.${local}
       ENGINE = Distributed('${cluster}', '${database}', '${local}', cityHash64(${shardBy}))`,
    ];
  });
}
