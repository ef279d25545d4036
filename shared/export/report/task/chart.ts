import { isLaundering } from '../../../analysis/finding.ts';
import { worstFinding } from '../../../analysis/severity.ts';
import { clip, estimateWidth } from '../../../base/text-fitting.ts';
import { confidenceChart } from '../../../drawing/confidence-chart.ts';
import { markMarkup } from '../../../drawing/graph-svg.ts';
import { type Attributes, element, escaped, rounded } from '../../../drawing/markup.ts';
import { colourOfInk } from '../../../drawing/palette.ts';
import { formatPercent } from '../../../i18n/figures.ts';
import { timelineOf } from '../../../task/replay/timeline.ts';
import { hiddenInternalSteps } from '../../../task/view/opening.ts';
import { stepNumber } from '../../../task/view/step-words.ts';
import { PAGE_PALETTE as colours } from '../colours.ts';
import type { Section } from '../document.ts';
import type { ReportContext } from './context.ts';

const [WIDTH, HEIGHT] = [780, 266];
const PLOT = { x: 64, y: 40, width: 690, height: 150 };
const MOST_LABELS = 16;
const NAME_WIDTH = 170;
const NAME_FONT = { size: 12, weight: 600 };

function label(text: string, x: number, y: number, more: Attributes = {}): string {
  return element(
    'text',
    { x, y, 'text-anchor': 'middle', fill: colours['text-muted'], ...more },
    escaped(text),
  );
}

function chartSvg({ words, view }: ReportContext): string {
  const timeline = timelineOf(view.steps, hiddenInternalSteps(view), 'step');
  const chart = confidenceChart(view, timeline, PLOT);
  const grid = [0, 0.25, 0.5, 0.75, 1]
    .filter((share) => share >= chart.floor)
    .flatMap((share) => [
      element('path', {
        d: `M${PLOT.x - 12} ${rounded(chart.yOf(share))}H${WIDTH - 12}`,
        stroke: 'var(--border)',
      }),
      label(formatPercent(words, share), PLOT.x - 20, chart.yOf(share) + 4, {
        'text-anchor': 'end',
      }),
    ]);
  const every = Math.ceil(timeline.stops.length / MOST_LABELS);
  const numbers = timeline.stops.flatMap((step, stop) =>
    stop % every === 0
      ? label(
          String(stepNumber(step)),
          PLOT.x + timeline.positions[stop]! * PLOT.width,
          PLOT.y + PLOT.height + 52,
        )
      : [],
  );
  const worst = worstFinding(view.findings.filter(isLaundering), view.thresholds);
  const points = chart.points.flatMap(({ x, y, step, state }) => {
    const colour = colours[colourOfInk(state)];
    const { confidence, name } = view.steps[step]!;
    // A doubt lies in a dip of the line, so there is room beneath it.
    const beneath = state === 'low' || step === worst?.source;
    const figure = every === 1 && confidence !== undefined ? formatPercent(words, confidence) : '';
    const named = step === worst?.step || step === worst?.source;
    const text = named ? clip(name, NAME_WIDTH, NAME_FONT, estimateWidth) : '';
    const ink = { fill: colour, 'font-weight': NAME_FONT.weight };
    const [first, second] = beneath ? [20, 35] : [-11, -26];
    const middle = Math.min(Math.max(x, NAME_WIDTH / 2), WIDTH - NAME_WIDTH / 2);
    return [
      element('circle', { cx: x, cy: y, r: 6, fill: colours['surface-sunken'] }),
      element(
        'g',
        { transform: `translate(${rounded(x - 6)} ${rounded(y - 6)})` },
        markMarkup(state, colour),
      ),
      figure && label(figure, x, y + first, ink),
      text && label(text, middle, y + (figure ? second : first), ink),
    ];
  });
  const line = { fill: 'none', 'stroke-width': 1.75, 'stroke-linejoin': 'round' };
  const { unbackedLabel: gap } = chart;
  return element(
    'svg',
    {
      role: 'img',
      'aria-label': words.text('report.chart-how'),
      width: WIDTH,
      height: HEIGHT,
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      'font-size': 12,
    },
    [
      ...grid,
      element('path', { d: chart.unbacked, fill: colours.laundering, opacity: 0.12 }),
      element('path', {
        d: chart.supported,
        ...line,
        stroke: colours.low,
        'stroke-dasharray': '5 4',
      }),
      element('path', { d: chart.stated, ...line, stroke: colours.text }),
      gap
        ? label(words.text('chart.unbacked'), gap.x, gap.y + 4, {
            fill: colours.laundering,
            'font-weight': 600,
          })
        : '',
      ...points,
      ...numbers,
      label(words.text('report.chart-axis'), PLOT.x + PLOT.width / 2, HEIGHT - 4),
    ],
  );
}

export function chartSections(context: ReportContext): Section[] {
  const { words, view } = context;
  if (!view.statesConfidence) return [];
  const caption = words.text('report.chart-how');
  return [
    {
      title: words.text('report.chart'),
      blocks: [{ type: 'figure', svg: chartSvg(context), caption }],
    },
  ];
}
