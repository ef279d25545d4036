import type { ReadOptions } from '../../model/imports/options.ts';
import type { Rejection } from '../../model/imports/report.ts';
import type { TaskView } from '../../task/view/task-view.ts';
import type { Message } from '../../i18n/message.ts';
import type { ColumnSample } from '../../model/mapping/columns.ts';
import type { KeyMap } from '../../model/mapping/guess.ts';

/** What a file looks like, whatever the options. */
export interface FileShape {
  name: string;
  format: string;
  /** It is read as plain events, so a map applies to it. */
  mappable: boolean;
  columns: ColumnSample[];
  /** Keys that need no mapping. */
  found: KeyMap;
  guess: KeyMap;
  /** The options saved for files of this shape. */
  saved?: ReadOptions;
}

/** What the start of a file gives under some options. */
export interface Preview {
  /** Only the start was read. */
  partial: boolean;
  tasks: number;
  events: number;
  eventsWithConfidence: number;
  rejected: number;
  firstRejection?: Rejection;
  warnings: Message[];
  /** The first task. */
  view?: TaskView;
}
