import { z } from 'zod';
import {
  drillDown,
  drillDownInput,
  fleetInput,
  fleetQuery,
  type FleetView,
} from '../common/fleet-view.ts';
import type { TaskFacts } from '../facts/facts.ts';
import type { Outlines } from '../facts/outline.ts';
import { type Calibration, planCalibration } from './calibration.ts';
import { calibrationJson, calibrationTable } from './output.ts';
import { BINS, binSlice } from './score.ts';
import {
  LABEL_SOURCES,
  type LabelSource,
  type Selection,
  selectionSchema,
  visitLabelled,
} from './selection.ts';
import { planTrade } from './threshold.ts';
import { planScore, stepsNear } from './track-record.ts';

const selected = fleetInput.extend({ selection: selectionSchema.default({}) });

/** More rows than this get no roll-ups of their own. */
const MOST_FOCUSED = 30;

/** Each way to set the switches for the sources of labels. */
const LABEL_CHOICES = LABEL_SOURCES.reduce<LabelSource[][]>(
  (choices, source) => choices.flatMap((labels) => [labels, [...labels, source]]),
  [[]],
);

/** Those of the label switches and, with no filter, of each row that the view can be narrowed to. */
function usualSelections({ matching, whole }: Outlines): Selection[] {
  const { names, agents } = whole.labelled;
  const rows = [
    [...names].map((step) => ({ step })),
    [...agents].map((agent) => ({ agent })),
    whole.versions.ids().map((version) => ({ version })),
    Array.from({ length: names.size > 0 ? BINS : 0 }, (_, bin) => binSlice(bin)),
  ].filter(({ length }) => matching === whole && length <= MOST_FOCUSED);
  return [...LABEL_CHOICES.map((labels) => ({ labels })), ...rows.flat()];
}

export const calibrationView = {
  name: 'calibration',
  queries: {
    'calibration.get': fleetQuery(
      selected,
      (outlines, { selection }) => planCalibration(outlines, selection),
      (outlines) => ({
        opening: [{}],
        others: usualSelections(outlines).map((selection) => ({ selection })),
      }),
    ),
    'calibration.trade': fleetQuery(
      selected.extend({ percent: z.number().int().min(0).max(100) }),
      (outlines, { selection, percent }) => planTrade(outlines, selection, percent),
      (outlines) => ({
        opening: [{ percent: 0 }],
        others: usualSelections(outlines).map((selection) => ({ selection, percent: 0 })),
      }),
    ),
    /** For the inspector, which has no filter. */
    'calibration.score': fleetQuery(
      selected,
      (outlines, { selection }) => planScore(outlines, selection),
      ({ matching, whole }) => {
        const near = (labels?: LabelSource[]) => ({ selection: { ...stepsNear('', 0), labels } });
        return matching === whole
          ? { opening: [near()], others: LABEL_CHOICES.map(near) }
          : { opening: [] };
      },
    ),
  },
  drillDowns: {
    'calibration.behind': drillDown(
      drillDownInput.extend(selected.shape),
      ({ agent }, { selection }) => ({
        countings: [],
        finish: () => (tasks) => {
          const firstSteps = new Map<TaskFacts, number>();
          visitLabelled({ tasks, agent }, selection, (task, step) => {
            if (!firstSteps.has(task)) firstSteps.set(task, step);
          });
          return (task) => firstSteps.get(task) ?? false;
        },
      }),
    ),
  },
  isEmpty: ({ labels }) => Object.values(labels).every(({ steps }) => steps === 0),
  json: calibrationJson,
  table: calibrationTable,
} satisfies FleetView<'calibration', Calibration>;
