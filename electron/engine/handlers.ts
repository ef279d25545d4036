import { calibrationHandlers } from './calibration/handlers.ts';
import { conclusionHandlers } from './conclusions/handlers.ts';
import { compareHandlers } from './compare/handlers.ts';
import type { Handlers } from './context.ts';
import { deletionHandlers } from './deletion/handlers.ts';
import { explainHandlers } from './explain/handlers.ts';
import { exportHandlers } from './export/handlers.ts';
import { gateHandlers } from './gates/handlers.ts';
import { fleetHandlers } from './fleet/handlers.ts';
import { hotspotHandlers } from './hotspots/handlers.ts';
import { importHandlers } from './imports/handlers.ts';
import { liveHandlers } from './live/handlers.ts';
import { mappingHandlers } from './mapping/handlers.ts';
import { originHandlers } from './origin/handlers.ts';
import { oversightHandlers } from './oversight/handlers.ts';
import { pipelineHandlers } from './pipeline/handlers.ts';
import { repeatsHandlers } from './repeats/handlers.ts';
import { scoresHandlers } from './scores/handlers.ts';
import { reportHandlers } from './report/handlers.ts';
import { searchHandlers } from './search/handlers.ts';
import { settingsHandlers } from './settings/handlers.ts';
import { sharingHandlers } from './sharing/handlers.ts';
import { taskHandlers } from './tasks/handlers.ts';
import { transcriptHandlers } from './transcript/handlers.ts';

/** Fails to compile when a command has no handler. */
export const HANDLERS: Handlers = {
  ...calibrationHandlers,
  ...conclusionHandlers,
  ...compareHandlers,
  ...scoresHandlers,
  ...deletionHandlers,
  ...explainHandlers,
  ...exportHandlers,
  ...gateHandlers,
  ...fleetHandlers,
  ...hotspotHandlers,
  ...importHandlers,
  ...liveHandlers,
  ...mappingHandlers,
  ...originHandlers,
  ...oversightHandlers,
  ...pipelineHandlers,
  ...repeatsHandlers,
  ...sharingHandlers,
  ...reportHandlers,
  ...searchHandlers,
  ...settingsHandlers,
  ...taskHandlers,
  ...transcriptHandlers,
};
