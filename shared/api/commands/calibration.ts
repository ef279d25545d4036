import { z } from 'zod';
import type { Calibration } from '../../fleet/calibration/calibration.ts';
import type { Score } from '../../fleet/calibration/score.ts';
import { selectionSchema } from '../../fleet/calibration/selection.ts';
import type { Trade } from '../../fleet/calibration/threshold.ts';
import { query } from './command.ts';
import { type Behind, behindInput, fleetInput } from './fleet.ts';

const selected = fleetInput.extend({ selection: selectionSchema.default({}) });

export const calibrationCommands = {
  'calibration.get': query<Calibration>()(selected),
  'calibration.behind': query<Behind>()(behindInput.extend(selected.shape)),
  'calibration.trade': query<Trade>()(
    selected.extend({ percent: z.number().int().min(0).max(100) }),
  ),
  /** For the inspector: gives way to other queries while it reads the fleet. */
  'calibration.score': query<Score>()(selected),
};
