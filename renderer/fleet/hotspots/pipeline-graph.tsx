import { type KeyboardEvent, useState } from 'react';
import type { Point } from '../../../shared/drawing/layout.ts';
import type { AskedPart } from '../../../shared/fleet/hotspots/pipeline/drill-down.ts';
import type {
  DrawnBox,
  DrawnLine,
  DrawnText,
  PipelineDrawing,
} from '../../../shared/drawing/pipeline/drawing.ts';
import { dashOf } from '../../../shared/drawing/pipeline/styles.ts';
import { useWords } from '../../core/words.tsx';

type Part = DrawnBox | DrawnLine;

const MOVES: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

const token = (colour: string) => `var(--${colour})`;
const listed = (points: Point[]) => points.map(({ x, y }) => `${x},${y}`).join(' ');
const idOf = (part: Part) => ('node' in part ? `${part.node}` : `${part.from}-${part.to}`);

/** Voice control needs the words on screen in the name. A card's title is then its description. */
function labelOf(part: Part): string {
  const shown = part.texts.map(({ text }) => text).filter(Boolean);
  return ('node' in part ? shown : [part.title, ...shown]).join(' ');
}

function Texts({ texts }: { texts: DrawnText[] }) {
  return texts.map(({ text, x, y, font, colour, anchor }, at) => (
    <text
      key={at}
      x={x}
      y={y}
      fill={token(colour)}
      fontSize={font.size}
      fontWeight={font.weight}
      textAnchor={anchor}
      dominantBaseline="central"
    >
      {/* The space is not drawn. It keeps the rows apart when they are read as one text. */}
      {`${text} `}
    </text>
  ));
}

function Line({ line: { points, arrow, stroke, width, opacity, dashed } }: { line: DrawnLine }) {
  return (
    <g className="map-line" opacity={opacity} fill="none" strokeLinejoin="round">
      <polyline className="map-halo" points={listed(points)} strokeWidth={width + 7} />
      <polyline
        points={listed(points)}
        stroke={token(stroke)}
        strokeWidth={width}
        strokeDasharray={dashOf(dashed, width)}
      />
      <polygon points={listed(arrow)} fill={token(stroke)} />
    </g>
  );
}

function Frame({ card: { box, radius, fill, stroke, dashed } }: { card: DrawnBox }) {
  return (
    <>
      <rect className="map-halo" {...box} rx={radius} strokeWidth={6} />
      <rect
        {...box}
        rx={radius}
        fill={token(fill)}
        stroke={token(stroke)}
        strokeDasharray={dashOf(dashed)}
      />
    </>
  );
}

/** A step brings out its hand-offs and their ends; a hand-off, its two ends. */
function partsAround(active: Part, lines: DrawnLine[]): Set<string> {
  const touching =
    'node' in active
      ? lines.filter(({ from, to }) => from === active.node || to === active.node)
      : [active];
  return new Set([
    idOf(active),
    ...touching.flatMap((line) => [idOf(line), `${line.from}`, `${line.to}`]),
  ]);
}

function Legend({ drawing: { legend, lines } }: { drawing: PipelineDrawing }) {
  const words = useWords();
  return (
    <ul className="map-legend muted">
      {legend.map(({ text, fill, stroke, dashed }) => (
        <li key={text}>
          <span
            style={{
              background: token(fill),
              border: `1px ${dashed ? 'dashed' : 'solid'} ${token(stroke)}`,
            }}
          />
          {text}
        </li>
      ))}
      {lines.length > 0 && (
        <li>
          <span className="map-wider" />
          {words.text('map.wider')}
        </li>
      )}
    </ul>
  );
}

interface GraphProps {
  drawing: PipelineDrawing;
  onOpen: (asked: AskedPart) => void;
}

/** One tab stop. The arrow keys go through the steps from the left, each followed by its hand-offs. */
export function PipelineGraph({ drawing, onOpen }: GraphProps) {
  const words = useWords();
  const { bounds, lines, boxes } = drawing;
  const [activeId, setActiveId] = useState<string>();
  const [stopId, setStopId] = useState<string>();
  const parts = boxes.flatMap((card) => [card, ...lines.filter(({ from }) => from === card.node)]);
  const stops = parts.filter(({ asks }) => asks).map(idOf);
  const stop = Math.max(0, stops.indexOf(stopId ?? ''));
  const active = parts.find((part) => idOf(part) === activeId);
  const near = active && partsAround(active, lines);

  function onKeyDown(event: KeyboardEvent<SVGGElement>, { asks }: Part): void {
    const move = MOVES[event.key];
    if (move) {
      const next = stops.at((stop + move) % stops.length);
      event.currentTarget.parentNode?.querySelector<SVGGElement>(`[data-part="${next}"]`)?.focus();
    } else if (asks && (event.key === 'Enter' || event.key === ' ')) onOpen(asks);
    else return;
    event.preventDefault();
  }

  return (
    <>
      <svg
        viewBox={`${bounds.x} ${bounds.y} ${bounds.width} ${bounds.height}`}
        height={bounds.height}
        role="group"
        aria-label={words.text('map.keys')}
      >
        {[...lines, ...boxes].map((part) => {
          const id = idOf(part);
          return (
            <g
              key={id}
              data-part={id}
              data-faded={near && !near.has(id)}
              role={part.asks ? 'button' : 'img'}
              aria-label={labelOf(part)}
              aria-description={'node' in part ? part.title : undefined}
              tabIndex={part.asks && (id === stops[stop] ? 0 : -1)}
              onClick={() => part.asks && onOpen(part.asks)}
              onKeyDown={(event) => onKeyDown(event, part)}
              onPointerEnter={() => setActiveId(id)}
              onPointerLeave={() => setActiveId(undefined)}
              onFocus={() => {
                setActiveId(id);
                setStopId(id);
              }}
              onBlur={() => setActiveId(undefined)}
            >
              <title>{part.title}</title>
              {'node' in part ? <Frame card={part} /> : <Line line={part} />}
              <Texts texts={part.texts} />
            </g>
          );
        })}
      </svg>
      <div className="map-foot small" data-reading={active !== undefined}>
        <Legend drawing={drawing} />
        <p aria-hidden>{active?.title}</p>
      </div>
    </>
  );
}
