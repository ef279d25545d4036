import { conclusionHandlers } from './conclusions.ts';
import { compareHandlers } from './compare.ts';
import type { Handlers } from './context.ts';
import { deletionHandlers } from './deletion.ts';
import { explainHandlers } from './explain.ts';
import { exportHandlers } from './export.ts';
import { gateHandlers } from './gates.ts';
import { fleetHandlers } from './fleet.ts';
import { importHandlers } from './imports.ts';
import { liveHandlers } from './live.ts';
import { mappingHandlers } from './mapping.ts';
import { originHandlers } from './origin.ts';
import { scoresHandlers } from './scores.ts';
import { reportHandlers } from './report.ts';
import { searchHandlers } from './search.ts';
import { settingsHandlers } from './settings.ts';
import { sharingHandlers } from './sharing.ts';
import { taskHandlers } from './tasks.ts';
import { transcriptHandlers } from './transcript.ts';

/** Fails to compile when a command has no handler. */
export const HANDLERS: Handlers = {
  ...conclusionHandlers,
  ...compareHandlers,
  ...scoresHandlers,
  ...deletionHandlers,
  ...explainHandlers,
  ...exportHandlers,
  ...gateHandlers,
  ...fleetHandlers,
  ...importHandlers,
  ...liveHandlers,
  ...mappingHandlers,
  ...originHandlers,
  ...sharingHandlers,
  ...reportHandlers,
  ...searchHandlers,
  ...settingsHandlers,
  ...taskHandlers,
  ...transcriptHandlers,
};
