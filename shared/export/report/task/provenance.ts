import { DEFAULT_SETTINGS } from '../../../model/settings/settings.ts';
import { formatPercent } from '../../../i18n/figures.ts';
import { type Block, paragraph, type Section, type Text } from '../document.ts';
import { type Recipe, madeFrom, reproduceBlocks } from '../reproduce.ts';
import { type ReportContext, leftOutNote } from './context.ts';

const MOST_SOURCES = 30;
const MOST_WARNINGS = 10;

/** Keys and strings are redacted before they are quoted, since JSON's escapes would hide a match. */
function shareableJson({ redactor }: ReportContext, value: object): string {
  return JSON.stringify(value, (_key, inner: unknown) => {
    if (typeof inner === 'string') return redactor.name(inner);
    if (typeof inner !== 'object' || inner === null || Array.isArray(inner)) return inner;
    return Object.fromEntries(
      Object.entries(inner).map(([key, nested]) => [redactor.name(key), nested]),
    );
  });
}

function sourcesTable(context: ReportContext): Block {
  const { words, sources, expert, redactor } = context;
  const rows = sources
    .slice(0, MOST_SOURCES)
    .map(({ name, sha256, format, options }): Text[] => [
      redactor.text(name),
      sha256 === null ? words.text('report.no-hash') : { text: sha256, style: 'code' },
      ...(expert
        ? []
        : [{ text: `${format} ${shareableJson(context, options)}`, style: 'code' as const }]),
    ]);
  const titles = [
    'report.file',
    'report.hash',
    ...(expert ? [] : (['report.read-as'] as const)),
  ] as const;
  return {
    type: 'table',
    label: words.text('report.sources'),
    columns: titles.map((key) => ({ title: words.text(key) })),
    rows,
  };
}

function recipeBlocks(context: ReportContext, settings: Recipe['settings']): Block[] {
  const { words, ref, task, decision, sources, sourcesWithheld, redaction, redactor } = context;
  const { patterns, payloads, fields } = redaction;
  const shareable = <Value extends object>(value: Value) =>
    JSON.parse(shareableJson(context, value)) as Value;
  const named = { namespace: ref.namespace, id: ref.id, fields };
  const plain = {
    named,
    settings,
    read: sources.map(({ name, namespace, given }) => ({ name, namespace, given })),
  };
  // Only values go through the redactor: the keys around them are our own.
  const shown: typeof plain = {
    named: {
      namespace: redactor.name(ref.namespace),
      id: redactor.name(ref.id),
      fields: fields.map((field) => redactor.name(field)),
    },
    settings: shareable(settings),
    read: sources.map(({ name, namespace, given }) => ({
      name: redactor.text(name),
      namespace: redactor.name(namespace),
      given: shareable(given),
    })),
  };
  const listed = !sourcesWithheld && sources.length <= MOST_SOURCES;
  const blocks = reproduceBlocks({
    words,
    sources: listed
      ? sources.map((source, index) => ({ ...source, ...shown.read[index] }))
      : undefined,
    settings: shown.settings,
    namespace: shown.named.namespace,
    inDatabase: Boolean(context.database),
    flags: {
      task: shown.named.id,
      edition: 'engineer',
      step: task.steps[decision ?? -1]?.id,
      redact: payloads ? [...patterns, 'payloads'] : patterns,
      'redact-field': shown.named.fields,
    },
  });
  const whole = JSON.stringify(shown) === JSON.stringify(plain);
  return whole
    ? blocks
    : blocks.toSpliced(2, 0, paragraph(words.text('report.reproduce-redacted'), 'note'));
}

function settingsBlocks(context: ReportContext): Block[] {
  const { words, redactor, view, expert, redacted } = context;
  const settings = redactor.settings();
  const { glossary, ...judging } = settings;
  const { rise, low, high } = judging;
  if (!expert) {
    // The glossary changes no finding, and may spell out what was redacted.
    const glossed =
      !redacted && Object.values(glossary).some((terms) => Object.keys(terms).length > 0);
    return recipeBlocks(context, glossed ? settings : judging);
  }
  const limits = {
    points: Math.round(rise * 1000) / 10,
    low: formatPercent(words, low),
    high: formatPercent(words, high),
  };
  const altered = (['evidence', 'steps', 'watch', 'unwatch'] as const).some(
    (key) => JSON.stringify(judging[key]) !== JSON.stringify(DEFAULT_SETTINGS[key]),
  );
  return [
    ...(view.statesConfidence ? [paragraph(words.text('report.limits', limits))] : []),
    ...(altered ? [paragraph(words.text('report.other-settings'))] : []),
  ];
}

/** What someone needs in order to arrive at the same findings. */
export function provenanceSection(context: ReportContext): Section {
  const { words, sources, task, expert } = context;
  const warnings = task.warnings.slice(0, MOST_WARNINGS).map((warning) => words.say(warning));
  const warned: Block = {
    type: 'part',
    title: words.text('task.warnings', { count: task.warnings.length }),
    blocks: [
      { type: 'list', items: warnings },
      ...leftOutNote(words, task.warnings.length, warnings.length),
    ],
  };
  return {
    title: words.text('report.provenance'),
    blocks: [
      ...madeFrom(context, [
        sourcesTable(context),
        ...leftOutNote(words, sources.length, MOST_SOURCES),
      ]),
      ...settingsBlocks(context),
      ...(warnings.length === 0
        ? []
        : [
            expert
              ? paragraph(words.text('report.warned', { count: task.warnings.length }))
              : warned,
          ]),
    ],
  };
}
