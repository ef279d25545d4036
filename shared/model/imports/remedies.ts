import type { MessageKey } from '../../i18n/catalogue.ts';
import type { Message } from '../../i18n/message.ts';

/** The way of reading a log that would put right what a message reports. */
export type Remedy = 'map' | 'scale' | 'dates' | 'tasks' | 'encoding' | 'namespace' | 'again';

type Advised<Key> = Key extends `cli.advice.${infer Rest}` ? Rest : never;
/** Live streams, pulls and ClickHouse have their own controls. */
type OfReading = Exclude<Advised<MessageKey>, `${'live' | 'pull' | 'scan' | 'database'}.${string}`>;

/** For each, the window offers a control, and the command line adds its `cli.advice.` sentence. */
const REMEDIES: Record<OfReading, Remedy> = {
  'confidence.marks': 'scale',
  'confidence.off-scale': 'scale',
  'engine.taskTooLarge': 'map',
  'files.no-scores': 'map',
  'files.task-id-reused': 'namespace',
  'files.unmapped': 'map',
  'guard.misread': 'again',
  'guard.misread-unknown': 'again',
  'guard.reads-more': 'again',
  'guard.unknown-format': 'map',
  'guard.unread': 'map',
  'reading.confidence-range': 'scale',
  'reading.dates-open': 'dates',
  'reading.encoding-damaged': 'encoding',
  'reading.encoding-guessed': 'encoding',
  'reading.map-unused': 'map',
  'reading.no-event-keys': 'map',
  'reading.scale-open': 'scale',
  'reading.tasks-each': 'tasks',
  'reading.tasks-one': 'tasks',
  'reading.unknown-encoding': 'encoding',
  'reading.unknown-map-key': 'map',
};

export function remedyFor({ key }: Message): Remedy | undefined {
  return (REMEDIES as Partial<Record<MessageKey, Remedy>>)[key];
}
