import { withoutNoise } from '../../../shared/model/events/confidence.ts';
import { excerptOf } from '../../../shared/base/json.ts';
import { ownSentences } from './hedges.ts';

export interface Statement {
  words: string;
  /** As a confidence key would hold it: `85%`, or a bare number whose scale is the source's. */
  figure: string;
}

const NUMBER = String.raw`(?<number>\d{1,3}(?:[.,]\d{1,18})?|\.\d{1,18})(?![\d]|[.,]\d)`;
const PERCENT = String.raw` ?(?<percent>%|per ?cent\b)`;
const FIGURE = String.raw`${NUMBER}(?:${PERCENT}| ?(?:/|out of) ?(?<whole>100|10|5|1)(?:\.0)?(?![\d/]))?`;
const ROUGHLY = String.raw`(?:(?:about|around|roughly|approximately|approx|only|~|≈|大约|大概|约|仅|只有) ?)?`;
const LEVEL = String.raw`(?:(?:very )?(?:high|medium|moderate|low)|[高中低]) ?[(,-] ?`;

const PATTERNS = [
  String.raw`\b(?:confidence|certainty)(?: (?:level|score|rating))?(?: in (?:this|my|the)(?: \w+){1,2})?(?: ?[:=(|] ?| (?:is|of|at) | [-–—] | (?=[\d.]+ ?%|0\.\d))(?:${LEVEL})?${ROUGHLY}${FIGURE}`,
  String.raw`<confidence> ?${FIGURE}`,
  String.raw`\b(?:I am|I['’]m|we are|we['’]re) ${ROUGHLY}${NUMBER}${PERCENT} (?:confident|sure|certain)\b`,
  String.raw`\bwith ${ROUGHLY}${NUMBER}${PERCENT} (?:confidence|certainty)\b(?![ -](?:interval|level|band|bound|limit|region))`,
  String.raw`(?:置信度|可信度|确信度|信心|把握)(?:评分|得分)? ?(?:[:=(]|约?为:?|是|达到?|有)? ?(?:${LEVEL})?${ROUGHLY}${FIGURE}`,
  String.raw`我们?只?有? ?${ROUGHLY}${NUMBER}${PERCENT} ?的?(?:把握|信心|确定|确信)`,
].map((pattern) => new RegExp(pattern, 'gi'));

/** A template, a condition, a limit, statistics, or someone else's confidence. */
const NOT_A_CLAIM_BEFORE =
  /\b(?:e\.g|example|such as|format|template|if|unless|when|whenever|should|must|requires?|required|minimum|maximum|min|max|threshold|intervals?|margin of error|said|says|wrote|reported|reports|stated|claims|claimed|returned)\b|\b(?:consumer|business|investor|public|voter|market|their|his|her|its|your|\w+['’]s) $|例如|比如|示例|格式|如果|若|阈值|最低|至少|区间|误差|消费者|投资者|市场|(?:用户|客户|他|她)(?:说|称|表示)/i;
const NOT_A_CLAIM_AFTER =
  /^ ?(?:[-–—~至到] ?\d|to \d|\+|or (?:more|less|higher|lower|above|below)|(?:confidence )?interval|CI\b|以[上下]|的?(?:置信)?区间)/i;
/** “Confidence: 3 sources agree” and “把握3个要点” count something else. */
const COUNTS_SOMETHING = /^ ?[\p{L}/:]/u;
const OVERALL = /\b(?:overall|final)\b|总体|整体|综合|最终/i;
const STATEMENT_WORDS = /confiden|certain|sure|信|把握|确定/i;
const DIGIT = /[\d０-９]/;
const CONTEXT = 60;

function mayState(text: string): boolean {
  return STATEMENT_WORDS.test(text) && DIGIT.test(text);
}

function statementsIn(written: string): (Statement & { overall: boolean })[] {
  const sentence = written.normalize('NFKC').replace(/\s+/g, ' ');
  return PATTERNS.flatMap((pattern) => [...sentence.matchAll(pattern)]).flatMap((match) => {
    const { number = '', percent, whole } = match.groups ?? {};
    const before = sentence.slice(Math.max(0, match.index - CONTEXT), match.index);
    const after = sentence.slice(match.index + match[0].length).slice(0, CONTEXT);
    if (NOT_A_CLAIM_BEFORE.test(before) || NOT_A_CLAIM_AFTER.test(after)) return [];
    if (sentence.endsWith('?')) return [];
    if (!percent && !whole && /^\d+$/.test(number) && COUNTS_SOMETHING.test(after)) return [];
    const figure = whole
      ? `${withoutNoise((Number(number.replace(',', '.')) * 100) / Number(whole))}%`
      : number + (percent ? '%' : '');
    return [{ words: excerptOf(match[0], 80), figure, overall: OVERALL.test(before) }];
  });
}

/** Figures that differ speak of separate items, unless one of them is called overall or final. */
export function findStatement(text: string): Statement | undefined {
  if (!mayState(text)) return undefined;
  const all = ownSentences(text).filter(mayState).flatMap(statementsIn);
  const agreed = all.every(({ figure }) => figure === all[0]?.figure);
  return all.findLast(({ overall }) => overall) ?? (agreed ? all[0] : undefined);
}
