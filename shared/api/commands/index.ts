import type { z } from 'zod';
import { annotationCommands } from './annotations.ts';
import { compareCommands } from './compare.ts';
import { databaseCommands } from './database.ts';
import { deletionCommands } from './deletion.ts';
import { excerptCommands } from './excerpts.ts';
import { exportCommands } from './export.ts';
import { fleetCommands } from './fleet.ts';
import { gateCommands } from './gates.ts';
import { importCommands } from './imports.ts';
import { mappingCommands } from './mapping.ts';
import { reportCommands } from './report.ts';
import { searchCommands } from './search.ts';
import { serverCommands } from './servers.ts';
import { taskCommands } from './tasks.ts';
import { transcriptCommands } from './transcript.ts';

/** The only way into the engine, from every host. */
export const COMMANDS = {
  ...annotationCommands,
  ...compareCommands,
  ...databaseCommands,
  ...deletionCommands,
  ...excerptCommands,
  ...exportCommands,
  ...gateCommands,
  ...fleetCommands,
  ...importCommands,
  ...mappingCommands,
  ...reportCommands,
  ...searchCommands,
  ...serverCommands,
  ...taskCommands,
  ...transcriptCommands,
};

type Commands = typeof COMMANDS;
export type CommandName = keyof Commands;
/** What a caller passes. */
export type InputOf<Name extends CommandName> = z.input<Commands[Name]['input']>;
/** What a handler gets, checked and with defaults filled in. */
export type CheckedInputOf<Name extends CommandName> = z.output<Commands[Name]['input']>;
export type ResultOf<Name extends CommandName> = Required<Commands[Name]>['result'];
