import { estimateWidth } from '../../../base/text-fitting.ts';
import { elkLayout, type LayoutEngine } from '../../../drawing/layout.ts';
import { drawPipeline, pipelineLayoutInput } from '../../../drawing/pipeline/drawing.ts';
import type { Split } from '../../../fleet/hotspots/counts/split.ts';
import type { Hotspots } from '../../../fleet/hotspots/hotspots.ts';
import { hotspotsHeadline, launderingNote } from '../../../fleet/hotspots/sentences.ts';
import { formatTime } from '../../../i18n/figures.ts';
import type { Words } from '../../../i18n/words.ts';
import type { DatabaseStatus } from '../../../model/imports/database.ts';
import { isoTime } from '../../../model/events/time.ts';
import type { Settings } from '../../../model/settings/settings.ts';
import { isFiltered, type TaskFilter } from '../../../task/search/filter.ts';
import { type Block, paragraph, type ReportDocument, type Section } from '../document.ts';
import { type Flags, madeFrom, reproduceBlocks, type SourceFile } from '../reproduce.ts';
import { leftOutNote } from '../task/context.ts';
import { pipelineSvg } from './pipeline-svg.ts';
import {
  comparisonSections,
  coverageSections,
  outcomeSections,
  rankingSections,
  rateText,
} from './tables.ts';
import { toolComparisonSections, toolSections } from './tool-tables.ts';

const MOST_SOURCES = 500;

export interface Audit {
  words: Words;
  view: Hotspots;
  filter: TaskFilter;
  /** The name of the import that the filter keeps to. */
  importName: string | undefined;
  /** The comparison that was chosen; without it, the view chooses. */
  split: Split | undefined;
  settings: Settings;
  sources: SourceFile[];
  database?: DatabaseStatus | null;
  version: string;
  madeAt: number;
}

function launderingBlocks({ words, view }: Audit): Block[] {
  if (view.laundering === 'absent') return [];
  const { flagged, wrongFlagged, wrongUnflagged, stated } = view.overall;
  const figures = [
    ['hotspots.tile.flagged', flagged],
    ['hotspots.figure.wrong-flagged', wrongFlagged],
    ['hotspots.figure.wrong-unflagged', wrongUnflagged],
    ['hotspots.tile.stated', stated],
  ] as const;
  return [
    paragraph(words.text('audit-report.laundering')),
    {
      type: 'facts',
      facts: figures.map(([key, rate]) => [words.text(key), rateText(words, rate, ' ')]),
    },
  ];
}

function summarySection(audit: Audit): Section {
  const { words, view } = audit;
  const headline =
    view.facets.tasks === 0 ? words.text('hotspots.empty') : hotspotsHeadline(words, view);
  const note = launderingNote(words, view);
  return {
    title: words.text('report.summary'),
    blocks: [
      paragraph(headline, 'lead'),
      ...(note ? [paragraph(note, view.laundering === 'absent' ? 'note' : undefined)] : []),
      ...launderingBlocks(audit),
      paragraph(words.text('audit-report.intervals'), 'note'),
    ],
  };
}

async function pipelineSections({ words, view }: Audit, elk: LayoutEngine): Promise<Section[]> {
  const { pipeline } = view;
  if (pipeline.nodes.length === 0) return [];
  const layout = await elkLayout(elk, pipelineLayoutInput(pipeline));
  const title = words.text('hotspots.pipeline');
  const { omitted } = pipeline;
  const caption = [words.text('audit-report.pipeline')];
  if (omitted.nodes + omitted.handOffs > 0)
    caption.push(' ', words.text('hotspots.pipeline-omitted', omitted));
  const svg = pipelineSvg(drawPipeline(pipeline, layout, words, estimateWidth), title);
  return [{ title, blocks: [{ type: 'figure', svg, caption }] }];
}

/** Only those that bear on what the report holds. */
function limitsOf({ laundering, tools, errors, findings, split }: Hotspots) {
  const hasLaundering = laundering !== 'absent';
  const hasRuns = tools.length + errors.length + findings.length > 0;
  return (
    [
      hasLaundering && 'flags',
      hasLaundering && 'sight',
      'intervals',
      hasLaundering && 'outcomes',
      hasRuns && 'cause',
      laundering !== 'first' && split !== null && 'changes',
      'rulings',
    ] as const
  ).filter((limit) => limit !== false);
}

function scopeSection({ words, view, filter, importName }: Audit): Section {
  const { since, until, version, agent, taskId } = filter;
  const time = (ms: number | undefined) =>
    ms === undefined ? undefined : formatTime(words, ms, 'full');
  const chosen = [
    ['since', time(since)],
    ['until', time(until)],
    ['version', version],
    ['agent', agent],
    ['import', importName],
    ['task', taskId],
  ] as const;
  const facts = chosen.flatMap(([name, value]): [string, string][] =>
    value === undefined ? [] : [[words.text(`audit-report.filter.${name}`), value]],
  );
  return {
    title: words.text('audit-report.scope'),
    blocks: [
      facts.length > 0 ? { type: 'facts', facts } : paragraph(words.text('audit-report.no-filter')),
      {
        type: 'list',
        items: limitsOf(view).map((limit) => words.text(`audit-report.limit.${limit}`)),
      },
    ],
  };
}

function flagsOf({ view, filter, split }: Audit): Flags {
  const time = (ms: number | undefined) => (ms === undefined ? undefined : isoTime(ms));
  return {
    hotspots: true,
    by: view.by,
    ...(split &&
      ('at' in split ? { 'compare-at': time(split.at) } : { compare: split.versions.join(',') })),
    since: time(filter.since),
    until: time(filter.until),
    agent: filter.agent,
    'agent-version': filter.version,
  };
}

function provenanceSection(audit: Audit): Section {
  const { words, sources, settings, filter } = audit;
  const table: Block = {
    type: 'table',
    label: words.text('report.sources'),
    columns: (['report.file', 'report.hash', 'report.read-as'] as const).map((key) => ({
      title: words.text(key),
    })),
    rows: sources
      .slice(0, MOST_SOURCES)
      .map(({ name, sha256, format, options }) => [
        name,
        sha256 === null ? words.text('report.no-hash') : { text: sha256, style: 'code' },
        { text: `${format} ${JSON.stringify(options)}`, style: 'code' },
      ]),
  };
  const count = sources.length;
  return {
    title: words.text('report.provenance'),
    blocks: [
      ...madeFrom(audit, [table, ...leftOutNote(words, count, MOST_SOURCES)]),
      ...reproduceBlocks({
        words,
        sources: count > MOST_SOURCES ? undefined : sources,
        // The glossary changes no figure here, and may hold words from the cases.
        settings: { ...settings, glossary: undefined },
        flags: flagsOf(audit),
        importId: filter.importId,
        inDatabase: Boolean(audit.database),
      }),
    ],
  };
}

async function figureSections(audit: Audit, elk: LayoutEngine): Promise<Section[]> {
  const { words, view } = audit;
  const pipeline = await pipelineSections(audit, elk);
  const tools = [...toolSections(words, view), ...toolComparisonSections(words, view)];
  if (view.laundering === 'absent') return [...tools, ...pipeline];
  const laundering = [
    ...rankingSections(words, view),
    ...pipeline,
    ...outcomeSections(words, view),
    ...comparisonSections(words, view),
  ];
  return [
    ...(view.laundering === 'first' ? [...laundering, ...tools] : [...tools, ...laundering]),
    ...coverageSections(words, view),
  ];
}

/** Of the payloads it quotes only error messages, with their values masked. */
export async function auditReport(audit: Audit, elk: LayoutEngine): Promise<ReportDocument> {
  const { words, view, filter, madeAt } = audit;
  const { tasks, firstStart, lastStart } = view.facets;
  const period = firstStart !== null &&
    lastStart !== null && {
      from: formatTime(words, firstStart, 'full'),
      to: formatTime(words, lastStart, 'full'),
    };
  return {
    language: words.language,
    kind: words.text('audit-report.kind'),
    title: words.text(
      view.laundering === 'first' ? 'audit-report.title' : 'audit-report.title-any',
    ),
    byline: [
      words.text('audit-report.counts', { tasks, steps: view.overall.steps }),
      ...(period ? [words.text('audit-report.period', period)] : []),
    ],
    notices: [
      ...(isFiltered(filter) ? [words.text('audit-report.filtered')] : []),
      ...(audit.database?.unfinished ? [words.text('database.unfinished')] : []),
    ],
    sections: [
      summarySection(audit),
      ...(await figureSections(audit, elk)),
      scopeSection(audit),
      provenanceSection(audit),
    ],
    footer: words.text('audit-report.footer', { time: formatTime(words, madeAt, 'full') }),
  };
}
