import { Minus, Plus } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { create } from 'zustand';
import {
  drawPipeline,
  type PipelineDrawing,
  pipelineLayoutInput,
} from '../../../shared/drawing/pipeline/drawing.ts';
import type { AskedPart } from '../../../shared/fleet/hotspots/pipeline/drill-down.ts';
import type { Pipeline } from '../../../shared/fleet/hotspots/pipeline/pipeline.ts';
import {
  type MapChoice,
  type MapPlan,
  planMap,
} from '../../../shared/fleet/hotspots/pipeline/plan.ts';
import {
  describeShown,
  mapCaption,
  partName,
} from '../../../shared/fleet/hotspots/pipeline/sentences.ts';
import { useFleetFilter } from '../../core/filter-store.ts';
import { useWords } from '../../core/words.tsx';
import { fontsReady, measureText } from '../../task/graph/canvas-text.ts';
import { layOut } from '../../task/graph/layout-worker.ts';
import { IconButton, Segmented } from '../../ui/controls.tsx';
import { openDrillDown } from '../../ui/figures.tsx';
import { useSize } from '../../ui/sizes.ts';
import { Card } from '../common/fleet-screen.tsx';
import { PipelineGraph } from './pipeline-graph.tsx';
import './pipeline-map.css';

/** In a narrower card the map is scaled down. */
const NARROWEST = 560;
/** The buttons cross the whole range in about this many presses. */
const PRESSES = 12;
/** Dragging the slider or the window's edge would otherwise restart the layout worker at each move. */
const SETTLE_MS = 60;

/** Kept outside the view, so that coming back from a task finds the map as it was left. */
const useMapChoice = create<MapChoice>(() => ({}));
useFleetFilter.subscribe(() => useMapChoice.setState({ stage: undefined }));

function useDrawing(pipeline: Pipeline, plan: MapPlan | undefined) {
  const words = useWords();
  const [drawn, setDrawn] = useState<{ plan: MapPlan; drawing: PipelineDrawing }>();
  useEffect(() => {
    if (!plan) return;
    let current = true;
    const timer = setTimeout(() => {
      const input = pipelineLayoutInput(pipeline, plan);
      void Promise.all([layOut(input), fontsReady()]).then(([layout]) => {
        if (current && layout)
          setDrawn({ plan, drawing: drawPipeline(pipeline, layout, words, measureText, plan) });
      });
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      current = false;
    };
  }, [pipeline, plan, words]);
  return { drawing: drawn?.drawing, busy: !drawn || drawn.plan !== plan };
}

function useOpen(): (asked: AskedPart) => void {
  const words = useWords();
  const filter = useFleetFilter((state) => state.filter);
  return (asked) => {
    const name = partName(words, asked.to, asked.from);
    const figure = asked.measure && words.text(`map.figure.${asked.measure}`);
    openDrillDown({
      label: figure ? words.text('hotspots.lead', { figure, name }) : name,
      drillDown: { command: 'pipeline.behind', input: { filter, ...asked } },
    });
  };
}

function DetailControl({ pipeline, plan }: { pipeline: Pipeline; plan: MapPlan }) {
  const words = useWords();
  const shown = describeShown(words, pipeline, plan);
  const last = plan.stages - 1;
  const choose = (stage: number) => useMapChoice.setState({ stage: Math.max(0, stage) });
  const button = (way: -1 | 1) => (
    <IconButton
      look="quiet"
      icon={way < 0 ? Minus : Plus}
      label={words.text(way < 0 ? 'map.fewer' : 'map.more')}
      aria-disabled={plan.stage === (way < 0 ? 0 : last)}
      onClick={() => choose(plan.stage + way * Math.ceil(last / PRESSES))}
    />
  );
  return (
    <div className="map-detail">
      <output className="small muted">{shown}</output>
      {last > 0 && (
        <>
          {button(-1)}
          <input
            type="range"
            max={last}
            value={plan.stage}
            aria-label={words.text('map.detail')}
            aria-valuetext={shown}
            onChange={(event) => choose(event.target.valueAsNumber)}
          />
          {button(1)}
        </>
      )}
    </div>
  );
}

function MapCard({ pipeline }: { pipeline: Pipeline }) {
  const words = useWords();
  const open = useOpen();
  const { measure, stage } = useMapChoice();
  const [ref, { width }] = useSize();
  const plan = useMemo(
    () => planMap(pipeline, { measure, stage, width: Math.max(NARROWEST, width) }),
    [pipeline, measure, stage, width],
  );
  const { drawing, busy } = useDrawing(pipeline, width > 0 ? plan : undefined);
  return (
    <Card
      title={words.text('hotspots.pipeline')}
      note={mapCaption(words, pipeline, plan)}
      controls={
        <>
          <DetailControl pipeline={pipeline} plan={plan} />
          {plan.measure && (
            <Segmented
              label={words.text('map.measure')}
              value={plan.measure}
              options={pipeline.measures.map((value) => ({
                value,
                label: words.text(`map.measure.${value}`),
              }))}
              onChange={(measure) => useMapChoice.setState({ measure })}
            />
          )}
        </>
      }
    >
      <div ref={ref} className="pipeline-map" aria-busy={busy}>
        {drawing ? (
          <PipelineGraph drawing={drawing} onOpen={open} />
        ) : (
          <>
            <div style={{ height: plan.height }} />
            <div className="map-foot small" />
          </>
        )}
      </div>
    </Card>
  );
}

export function PipelineCard({ pipeline }: { pipeline: Pipeline }) {
  if (pipeline.nodes.length === 0) return null;
  return (
    <div className="pipeline" data-wide>
      <MapCard pipeline={pipeline} />
    </div>
  );
}
