import { z } from 'zod';
import type { Message } from '../../i18n/message.ts';
import { type ReadOptions, readOptionsSchema } from '../../model/imports/options.ts';
import type { Rejection } from '../../model/imports/report.ts';
import type { ColumnSample } from '../../model/mapping/columns.ts';
import type { KeyMap } from '../../model/mapping/guess.ts';
import type { TaskView } from '../../task/view/task-view.ts';
import { write } from './command.ts';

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

const file = z.object({
  /** The handle of one file or folder. Hosts look for handles under this key. */
  files: z.array(z.string()).length(1),
  /** In a folder, picks the file as reports name it. */
  name: z.string().optional(),
});

/** Only the writer knows the handles, so even those that change nothing are writes. */
export const mappingCommands = {
  'mapping.shape': write<FileShape>()(file.extend({ encoding: z.string().optional() })),
  'mapping.preview': write<Preview>()(file.extend({ options: readOptionsSchema })),
  /** For later files of the same shape. Null forgets what was saved. */
  'mapping.save': write<null>()(file.extend({ options: readOptionsSchema.nullable() })),
};
