import { shapeDeriver } from './run-shapes.ts';
import { runCallsDeriver } from './run-calls.ts';
import { factsDeriver } from './facts-deriver.ts';
import { scoresDeriver } from './task-scores.ts';
import { textIndexDeriver } from './text-index.ts';
import { storedViewDeriver } from './stored-views.ts';
import { summaryDeriver } from './summaries.ts';
import { taskValuesDeriver } from './task-values.ts';
import type { Deriver } from './deriver.ts';

/** Raise it when a deriver, or an importer's `assemble`, writes something else into the same schema. */
export const DERIVED_VERSION = 5;

export const DERIVERS: readonly Deriver[] = [
  summaryDeriver,
  taskValuesDeriver,
  scoresDeriver,
  textIndexDeriver,
  factsDeriver,
  shapeDeriver,
  runCallsDeriver,
  storedViewDeriver,
];
