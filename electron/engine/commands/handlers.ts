import { annotationHandlers } from './annotations.ts';
import { compareHandlers } from './compare.ts';
import type { Handlers } from './context.ts';
import { databaseHandlers } from './database.ts';
import { excerptHandlers } from './excerpts.ts';
import { exportHandlers } from './export.ts';
import { fleetHandlers } from './fleet.ts';
import { gateHandlers } from './gates.ts';
import { importHandlers } from './imports.ts';
import { mappingHandlers } from './mapping.ts';
import { reportHandlers } from './report.ts';
import { searchHandlers } from './search.ts';
import { serverHandlers } from './servers.ts';
import { taskHandlers } from './tasks.ts';
import { transcriptHandlers } from './transcript.ts';

/** Fails to compile when a command has no handler. */
export const HANDLERS: Handlers = {
  ...compareHandlers,
  ...databaseHandlers,
  ...excerptHandlers,
  ...exportHandlers,
  ...gateHandlers,
  ...fleetHandlers,
  ...importHandlers,
  ...mappingHandlers,
  ...reportHandlers,
  ...searchHandlers,
  ...annotationHandlers,
  ...serverHandlers,
  ...taskHandlers,
  ...transcriptHandlers,
};
