import type { Tone } from '../../../analysis/phrase.ts';
import type { Light } from '../../../analysis/traffic-light.ts';
import type { MessageKey } from '../../../i18n/catalogue.ts';
import type { Words } from '../../../i18n/words.ts';
import type {
  Conduct,
  Explanation,
  Line,
  WeighedAnswers,
} from '../../../task/explain/explanation.ts';
import { LONGEST_STORY } from '../../../task/explain/story.ts';
import { inHundred } from '../../../task/explain/subject.ts';
import { type Block, paragraph, type Section } from '../document.ts';
import { boxOf, listOf, MOST_LINES, partOf, textOf } from './lines.ts';
import { leftOutNote } from './context.ts';

const LIGHT_TONES: Record<Light, Tone> = {
  'do-not-rely': 'danger',
  check: 'medium',
  'cannot-tell': 'unstated',
  'well-supported': 'high',
};
const LONGEST_LEAD = 160;
const MOST_REQUESTS = 200;
const MOST_FAILURES = 40;

function answersPart(words: Words, { stepName, answers }: WeighedAnswers): Block {
  const bars = answers.slice(0, MOST_LINES).map(({ label, confidence, chosen }) => ({
    label: chosen
      ? { text: words.text('report.chosen', { answer: label }), style: 'strong' as const }
      : label,
    share: confidence,
    figure: words.say(inHundred(confidence)),
    strong: chosen,
  }));
  return {
    type: 'part',
    title: words.text('explain.alternatives', { step: stepName }),
    blocks: [{ type: 'bars', bars }, ...leftOutNote(words, answers.length, bars.length)],
  };
}

function quote(words: Words, title: MessageKey, line: Line | null, style?: 'strong'): Block[] {
  const text = line ? words.say(line.says) : '';
  const said = !line
    ? paragraph({ text: words.text('explain.not-recorded'), style: 'muted' })
    : text.length > LONGEST_LEAD || line.tone
      ? paragraph(textOf(words, line))
      : paragraph(textOf(words, line, style), 'lead');
  return boxOf(words, title, [said]);
}

function rootCausePart(words: Words, { rootCause }: Explanation): Block[] {
  if (!rootCause) return [];
  const { step, explanation } = rootCause;
  return boxOf(words, 'report.root-cause', [
    ...listOf(words, [step], 1, 'strong'),
    ...(explanation ? [paragraph(explanation)] : []),
  ]);
}

function differencesPart(
  words: Words,
  { differences: { lines, lead } }: Explanation,
  leading: boolean,
): Block[] {
  if (lines.length === 0 || lead !== leading) return [];
  return [
    {
      type: 'part',
      title: words.text('difference.heading'),
      boxed: lead,
      blocks: listOf(words, lines, MOST_FAILURES),
    },
  ];
}

function lightPart(words: Words, { light, because }: Explanation): Block[] {
  if (because.length === 0) return [];
  const reasons = because.map(({ says }) => ({ says }));
  const title = words.text(`light.${light}`);
  return [{ type: 'part', title, tone: LIGHT_TONES[light], blocks: listOf(words, reasons, 5) }];
}

function unstatedNote(words: Words, { unstated }: Explanation): Block[] {
  return unstated ? [paragraph(words.say(unstated), 'note')] : [];
}

function storyBlocks(words: Words, { story, leftOut }: Explanation): Block[] {
  return [
    ...listOf(words, story, LONGEST_STORY),
    ...(leftOut > 0 ? [paragraph(words.text('explain.left-out', { count: leftOut }), 'note')] : []),
  ];
}

function pipelineSections(words: Words, explanation: Explanation): Section[] {
  const { asked, decided, actions, evidenceFor, evidenceAgainst, alternatives } = explanation;
  const summary: Block[] = [
    ...rootCausePart(words, explanation),
    ...differencesPart(words, explanation, true),
    {
      type: 'columns',
      columns: [
        quote(words, 'explain.asked', asked),
        quote(words, 'explain.decided', decided, 'strong'),
      ],
    },
    ...lightPart(words, explanation),
    ...partOf(words, 'explain.done', actions, { most: Infinity }),
    ...partOf(words, 'explain.doubt', explanation.doubtLost),
    ...partOf(words, 'explain.missing', explanation.assumedOrMissing, {
      ifNone: 'explain.missing-none',
    }),
    ...partOf(words, 'explain.person', explanation.oversight),
    ...partOf(words, 'explain.afterwards', explanation.afterwards),
    ...differencesPart(words, explanation, false),
    ...partOf(words, 'explain.check', explanation.checkNow),
    ...unstatedNote(words, explanation),
  ];
  const account: Block[] = [
    ...storyBlocks(words, explanation),
    {
      type: 'columns',
      columns: [
        partOf(words, 'explain.for', evidenceFor, { ifNone: 'explain.for-none' }),
        partOf(words, 'explain.against', evidenceAgainst, { ifNone: 'explain.against-none' }),
      ],
    },
    ...(alternatives ? [answersPart(words, alternatives)] : []),
  ];
  return [
    { title: words.text('report.summary'), blocks: summary },
    { title: words.text('explain.story'), blocks: account },
  ];
}

function runSections(words: Words, explanation: Explanation, conduct: Conduct): Section[] {
  const { decision, decided, actions, story, alternatives } = explanation;
  const summary: Block[] = [
    ...rootCausePart(words, explanation),
    ...differencesPart(words, explanation, true),
    ...partOf(words, 'explain.asked', conduct.requests, {
      most: MOST_REQUESTS,
      ifNone: 'explain.not-recorded',
    }),
    ...boxOf(words, 'explain.done', listOf(words, actions, Infinity, 'strong')),
    ...partOf(words, 'explain.failed', conduct.failures, { most: MOST_FAILURES }),
    ...partOf(words, 'explain.told', conduct.told),
    ...partOf(words, 'explain.afterwards', explanation.afterwards),
    ...differencesPart(words, explanation, false),
    ...unstatedNote(words, explanation),
  ];
  const grounds: Block[] = [
    ...quote(words, 'explain.decided', decided, 'strong'),
    ...lightPart(words, explanation),
    ...partOf(words, 'explain.for', explanation.evidenceFor),
    ...partOf(words, 'explain.against', explanation.evidenceAgainst),
    ...(alternatives ? [answersPart(words, alternatives)] : []),
    ...partOf(words, 'explain.missing', explanation.assumedOrMissing),
    ...partOf(words, 'explain.doubt', explanation.doubtLost),
    ...partOf(words, 'explain.person', explanation.oversight),
    ...partOf(words, 'explain.check', explanation.checkNow),
  ];
  return [
    { title: words.text('report.summary'), blocks: summary },
    { title: words.text('explain.grounds', { number: decision.number }), blocks: grounds },
    ...(story.length > 0
      ? [{ title: words.text('explain.story'), blocks: storyBlocks(words, explanation) }]
      : []),
  ];
}

/** The explanation: first what a reader in a hurry needs, then the account behind it. */
export function summarySections(words: Words, explanation: Explanation): Section[] {
  const { conduct } = explanation;
  return conduct ? runSections(words, explanation, conduct) : pipelineSections(words, explanation);
}
