import type { Deriver } from './deriver.ts';
import { factsDeriver } from './facts-deriver.ts';
import { gateOutlineDeriver } from './gate-outlines.ts';
import { grownTasksDeriver } from './grown-tasks.ts';
import { runCallsDeriver } from './run-calls.ts';
import { shapeDeriver } from './run-shapes.ts';
import { storedViewDeriver } from './stored-views.ts';
import { summaryDeriver } from './summaries.ts';
import { scoresDeriver } from './task-scores.ts';
import { taskValuesDeriver } from './task-values.ts';
import { textIndexDeriver } from './text-index.ts';

export const DERIVERS: readonly Deriver[] = [
  summaryDeriver,
  taskValuesDeriver,
  scoresDeriver,
  textIndexDeriver,
  factsDeriver,
  shapeDeriver,
  runCallsDeriver,
  gateOutlineDeriver,
  storedViewDeriver,
  grownTasksDeriver,
];
