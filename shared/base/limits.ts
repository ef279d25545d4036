// docs/reference/limits.md states these, and the tests try each at its edge.

export const MEGABYTE = 2 ** 20;

/** For an object, a row, a followed line and an OTLP request alike. */
export const RECORD_MEGABYTES = 64;
export const RECORD_BYTES = RECORD_MEGABYTES * MEGABYTE;
/** Also for the JSON that a string holds. */
export const RECORD_VALUES = 4_000_000;

/** Of one answer from a trace server. */
export const REPLY_MEGABYTES = 256;

/** Of JSON, also where a text holds it. Deeper values would overflow the stack. */
export const MOST_LEVELS = 200;

/** Of the skipped records, the first so many are kept. The rest are only counted. */
export const FILE_REJECTIONS = 2000;
export const IMPORT_REJECTIONS = 10_000;

/** A task is analysed in memory, whole. The count holds for its records and for its events. */
export const TASK_EVENTS = 250_000;
export const TASK_MEGABYTES = 512;
export const TASK_VALUES = 20_000_000;
/** Where a format's records repeat themselves, the two above count only what is held. This counts all. */
export const TASK_STORED_MEGABYTES = 4096;
/** Of one trace in ClickHouse, as JSON. Its rows are all held at once. */
export const TRACE_MEGABYTES = 128;
