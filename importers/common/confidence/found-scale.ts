import { type Message, message } from '../../../shared/i18n/message.ts';
import type { ReadOptions } from '../../../shared/model/imports/options.ts';
import { type FigureNotes, withNotes } from './figure-notes.ts';

/** Settles a source's scale from all of its bare confidence numbers. */
export class ScaleVotes {
  private fractions = 0;
  private percentages = 0;
  private ones = 0;
  private largest = 0;

  add(figures: number[]): void {
    for (const figure of figures) {
      if (figure > 0 && figure < 1) this.fractions++;
      else if (figure === 1) this.ones++;
      // 1.2 is more likely a slip on the unit scale than a percentage.
      else if (figure >= 2 && figure <= 100) {
        this.percentages++;
        this.largest = Math.max(this.largest, figure);
      }
    }
  }

  copy(): ScaleVotes {
    return Object.assign(new ScaleVotes(), this);
  }

  get scale(): ReadOptions['scale'] {
    if (this.percentages > this.fractions) return 'percent';
    return this.fractions + this.ones > 0 ? 'unit' : undefined;
  }

  /** Nothing above 10 may well be marks out of 5 or 10. */
  get mayBeMarks(): boolean {
    return this.largest <= 10;
  }

  get hasFractions(): boolean {
    return this.fractions > 0;
  }

  warnings(): Message[] {
    const { scale, fractions, percentages } = this;
    if (!scale) return [];
    const open =
      scale === 'percent' ? fractions > 0 || this.mayBeMarks : fractions === 0 || percentages > 0;
    return open ? [message('reading.scale-open', { scale })] : [];
  }
}

/** Settles one source's scale from the bare numbers in its attributes, outputs and scores. */
export class FoundScale {
  /** Find confidence with these, then call `count` or `take`. */
  readonly options: ReadOptions;
  private readonly given: ReadOptions['scale'];
  private readonly notes: FigureNotes = { figures: [], unread: [] };
  private readonly votes = new ScaleVotes();

  constructor(options: ReadOptions) {
    this.given = options.scale;
    this.options = withNotes({ ...options, hedges: false }, this.notes);
  }

  /** The figures found since the last call, uncounted. */
  take(): number[] {
    this.notes.unread.length = 0;
    return this.notes.figures.splice(0);
  }

  count(figures = this.take()): void {
    this.votes.add(figures);
  }

  /** `byKeys` is the scale that our own format's confidence keys have shown, and it prevails. `further` figures count for this once. */
  settle(
    byKeys?: ReadOptions['scale'],
    further: number[] = [],
  ): { scale?: ReadOptions['scale']; warnings: Message[] } {
    const votes = this.votes.copy();
    votes.add(further);
    const { scale, mayBeMarks, hasFractions } = votes;
    if (this.given) return { scale: this.given, warnings: [] };
    if (byKeys) {
      const differs =
        scale !== undefined && (byKeys === 'percent' ? hasFractions : scale !== byKeys);
      const warnings = differs ? [message('reading.scale-open', { scale: byKeys })] : [];
      return { scale: byKeys, warnings };
    }
    // Taken for 4%, four marks out of five would be a grave doubt.
    if (scale === 'percent' && mayBeMarks) return { warnings: [message('confidence.marks')] };
    return { scale, warnings: votes.warnings() };
  }
}

/** For a task, once its events are made: one warning for each reason why a confidence was left out. */
export function unreadWarnings({ unread }: FigureNotes): Message[] {
  return [...Map.groupBy(unread, ({ offScale }) => offScale)].flatMap(([offScale, all]) =>
    all.slice(0, 1).map(({ where, value }) => {
      const key = offScale ? 'confidence.off-scale' : 'confidence.unreadable';
      return message(key, { where, value, count: all.length });
    }),
  );
}
