import type { LabelledStep } from '../steps/labelled-step.ts';
import { turnKindOf } from '../steps/speakers.ts';
import { isLookUp } from '../../model/events/event.ts';
import { type Json, jsonToText, withLetters } from '../../base/json.ts';
import { ensure } from '../../base/maps.ts';
import { anyWord, type Change, VOCABULARY } from './changes.ts';
import { NONE, OWN_NOTES } from './fitting-calls.ts';

const textOf = (content: Json | undefined) => withLetters(jsonToText(content ?? ''));

/** Chinese asks in shorter words than it reports in. */
const ALSO_ASKED_AS: Partial<Record<Change, string>> = {
  update: '|改|换|修',
  book: '|订|买|约',
  send: '|发',
  remove: '|删',
  refund: '|退',
  pay: '|付|缴',
  create: '|建|加',
};

function patternsFor(change: Change) {
  const [verbs, done, nouns, chinese] = (['verbs', 'participles', 'nouns', 'chinese'] as const).map(
    (part) => anyWord(part, [change]),
  );
  const pattern = (source: string) => new RegExp(source, 'i');
  return {
    // A key such as "updated" or "cancelled" says nothing unless it is true.
    state: pattern(
      String.raw`\b(?<!\b(?:not|be|never) )(?:${done})\b(?!\\?["']: ?(?! ?true))|已经?被?(?:${chinese})|(?:${chinese})(?:成功|完成)`,
    ),
    record: pattern(String.raw`(?:${nouns})s?_?(?:history|status|date)|\b(?:${done})_?(?:at|on)\b`),
    told: pattern(
      String.raw`\b(?:was|were|been|got|I|I['’]ve|I have|we|they|already|just) (?:${done})\b|(?:已经?|被)(?:${chinese})|(?:${chinese})[了过]`,
    ),
    raised: pattern(
      [
        String.raw`(?:^|[.!,:"] ?|\n|\b(?<!how (?:do |can )?)(?:please|you|to|I|will|ll|and|just|now|let['’]s|me) )(?:${verbs})\b`,
        String.raw`\b(?:want|like|need|get|have|request|process|make|with) (?:\w+ ){0,3}(?:${nouns}|${done})s?\b`,
        `(?:^|[请帮要想把给烦否，])[^。？\\n]{0,16}?(?<!怎么|如何|已经?)(?:${chinese}${ALSO_ASKED_AS[change] ?? ''})(?!了?[哪什])`,
      ].join('|'),
    ),
  };
}

const PATTERNS = new Map<Change, ReturnType<typeof patternsFor>>();

/** What results and people have said so far of one kind of change. */
export class Reports {
  /** The latest result that gives it as the state of things. */
  byResult = NONE;
  /** The latest write that worked, and whose arguments or result show it. */
  byWrite = NONE;
  /** A record has a place for it, such as a payment history. */
  inRecord = false;
  byUser = false;
  /** Somebody asked for it, or proposed it. */
  wasRaised = false;

  private readonly steps: readonly LabelledStep[];
  private readonly change: Change;
  private read = 0;

  constructor(steps: readonly LabelledStep[], change: Change) {
    this.steps = steps;
    this.change = change;
  }

  readUpTo(end: number): void {
    const { change } = this;
    const { state, record, told, raised } = ensure(PATTERNS, change, () => patternsFor(change));
    for (; this.read < end; this.read++) {
      const step = this.steps[this.read]!;
      const { kind, effect, name, event } = step;
      if (kind === 'input' || turnKindOf(step) === 'reply') {
        const text = textOf(event.output);
        this.byUser ||= kind === 'input' && told.test(text);
        this.wasRaised ||= raised.test(text);
      }
      if ((!isLookUp(kind) && kind !== 'action') || OWN_NOTES.test(name)) continue;
      const text = textOf(event.output);
      if (event.status !== 'ok') {
        if (/already|已/i.test(text) && state.test(text)) this.byResult = this.read;
      } else if (effect === 'write') {
        const all = `${textOf(event.input)} ${text}`;
        if (state.test(all) || VOCABULARY[change].sign?.test(all)) this.byWrite = this.read;
      } else {
        const all = text + JSON.stringify([event.evidence, event.fields]);
        if (state.test(all)) this.byResult = this.read;
        this.inRecord ||= record.test(all);
      }
    }
  }
}
