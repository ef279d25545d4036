import { type Sql, sql } from '../server/sql.ts';

/** The traces whose id hashes to `index`, from 0, among `count`. */
export interface Shard {
  index: number;
  count: number;
}

export const EVERY_TRACE: Shard = { index: 0, count: 1 };

export function inShard(id: Sql, { index, count }: Shard): Sql {
  return count === 1 ? sql`1` : sql`cityHash64(${id}) % toUInt64(${count}) = ${index}`;
}

/** Shards that together make this one. */
export function divide({ index, count }: Shard, parts: number): Shard[] {
  return Array.from({ length: parts }, (_, part) => ({
    index: index + part * count,
    count: count * parts,
  }));
}
