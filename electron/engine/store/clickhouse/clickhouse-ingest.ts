import type { IngestStore } from '../ingest-store.ts';
import { notOffered } from './connection.ts';

/** Tasks come only from a scan, so there are no imports to tell of, and none can be made. */
export const NO_INGEST: IngestStore = {
  reports: async () => [],
  importName: async () => undefined,
  rejections: async () => [],
  sourceFiles: async () => [],
  sourcesNamed: notOffered,
  pulls: async () => [],
  noteFirstPull: notOffered,
  result: notOffered,
  inTurn: notOffered,
  findEarlier: notOffered,
  begin: notOffered,
  remove: notOffered,
  removeReplacedBy: notOffered,
  openLive: notOffered,
  isBehind: async () => false,
  catchUp: async () => {},
};
