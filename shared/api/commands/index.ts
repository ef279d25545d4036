import type { z } from 'zod';
import { conclusionCommands } from './conclusions.ts';
import { deletionCommands } from './deletion.ts';
import { exportCommands, sharingCommands } from './export.ts';
import { fleetCommands } from './fleet.ts';
import { gateCommands } from './gates.ts';
import { importCommands, liveCommands, mappingCommands } from './imports.ts';
import { reportCommands } from './report.ts';
import { searchCommands } from './search.ts';
import { scoresCommands, settingsCommands } from './settings.ts';
import { compareCommands, explainCommands, originCommands, taskCommands } from './tasks.ts';
import { transcriptCommands } from './transcript.ts';

/** The only way into the engine, from every host. */
export const COMMANDS = {
  ...conclusionCommands,
  ...compareCommands,
  ...scoresCommands,
  ...deletionCommands,
  ...explainCommands,
  ...exportCommands,
  ...gateCommands,
  ...fleetCommands,
  ...importCommands,
  ...liveCommands,
  ...mappingCommands,
  ...originCommands,
  ...sharingCommands,
  ...reportCommands,
  ...searchCommands,
  ...settingsCommands,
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
