import { isHandOffName, wordsOf } from '../../model/events/effect.ts';
import { isGap, namesIn } from '../data-flow/values.ts';
import type { LabelledStep } from '../steps/labelled-step.ts';
import { type Change, CHANGES_BY, changesOfTool, singular, VOCABULARY } from './changes.ts';
import type { Claim } from './claim.ts';

/** Before every step. */
export const NONE = -1;

/** An agent's own list of things to do changes nothing for the user. */
export const OWN_NOTES = /todo_?write|write_?todos|update_?plan/i;

/** A call `fits` by its name. One that `mayFit` could have had the same effect. */
type Fit = 'fits' | 'mayFit' | undefined;

const nounsAmong = (words: string[]) =>
  words.map(singular).filter((word) => word.length > 2 && !CHANGES_BY.verb.has(word));

/** The calls so far that could have made one kind of change. */
export class FittingCalls {
  /** The latest of each. */
  readonly last = {
    fits: { worked: NONE, failed: NONE },
    mayFit: { worked: NONE, failed: NONE },
    write: NONE,
    input: NONE,
    inputBeforeFailure: NONE,
  };
  private readonly steps: readonly LabelledStep[];
  private readonly change: Change;
  private read = 0;
  private readonly fitByName = new Map<string, Fit>();
  /** Their arguments are read only once some have worked and some have failed. */
  private unread: number[] = [];
  /** By an id in a call's arguments, or a noun in its name: the latest such call. */
  private readonly about = { worked: new Map<string, number>(), failed: new Map<string, number>() };
  private readonly idsOfFailed = new Map<number, string[]>();

  constructor(steps: readonly LabelledStep[], change: Change) {
    this.steps = steps;
    this.change = change;
  }

  readUpTo(end: number): void {
    const { last } = this;
    for (; this.read < end; this.read++) {
      const step = this.steps[this.read]!;
      const worked = step.event.status === 'ok';
      if (step.kind === 'input') last.input = this.read;
      // The calls that the log has lost could have done anything.
      if (isGap(step)) last.mayFit.worked = this.read;
      if (step.echo || OWN_NOTES.test(step.name)) continue;
      if (worked && step.effect === 'write') last.write = this.read;
      const fit = this.fitOf(step);
      if (fit) last[fit][worked ? 'worked' : 'failed'] = this.read;
      if (fit === 'fits') this.unread.push(this.read);
      if (fit === 'fits' && !worked) last.inputBeforeFailure = last.input;
    }
  }

  /** The failed call that a claim is about, where nothing made it good. */
  failureBehind({ part, voice }: Claim): number {
    const { fits, mayFit, input, inputBeforeFailure } = this.last;
    if (fits.failed === NONE || mayFit.worked > fits.failed) return NONE;
    if (fits.worked === NONE) return fits.failed;

    this.readArguments();
    const { worked, failed } = this.about;
    const ids = [...namesIn(part)];
    for (const id of ids) {
      const call = worked.has(id) ? undefined : failed.get(id);
      if (call !== undefined && call > mayFit.worked && !this.wasMadeGood(call)) return call;
    }
    if (fits.worked > fits.failed) return NONE;
    const keys = [...ids, ...nounsAmong(part.toLowerCase().split(/[^a-z]+/))];
    if (keys.some((key) => worked.has(key) && failed.get(key) !== fits.failed)) return NONE;
    if (keys.some((key) => !worked.has(key) && failed.get(key) === fits.failed)) return fits.failed;
    // The words do not say which call they mean, so the turn must.
    const isLatestRequest = fits.failed > input || voice === 'own' || voice === 'done';
    return fits.worked < inputBeforeFailure && isLatestRequest ? fits.failed : NONE;
  }

  private fitOf({ kind, effect, name, event }: LabelledStep): Fit {
    if ((kind === 'tool' && effect !== 'hand-off') || kind === 'action') {
      if (effect === 'read') return undefined;
      if (!this.fitByName.has(name)) this.fitByName.set(name, this.fitOfKinds(changesOfTool(name)));
      return this.fitByName.get(name) ?? (effect === 'write' ? undefined : 'mayFit');
    }
    if (kind === 'review' || kind === 'decision')
      return this.change === 'approve' ? 'mayFit' : undefined;
    const handsOff =
      effect === 'hand-off' ||
      kind === 'escalation' ||
      event.toAgent !== undefined ||
      (event.containerId !== undefined && isHandOffName(name));
    return handsOff ? this.fitOfKinds(['hand-off']) : undefined;
  }

  private fitOfKinds(changes: Change[]): Fit {
    if (changes.includes(this.change)) return 'fits';
    const { alsoBy } = VOCABULARY[this.change];
    return changes.length === 0 || changes.some((other) => alsoBy.includes(other))
      ? 'mayFit'
      : undefined;
  }

  private readArguments(): void {
    for (const index of this.unread) {
      const { name, event } = this.steps[index]!;
      const ids = [...namesIn(event.input)];
      const calls = this.about[event.status === 'ok' ? 'worked' : 'failed'];
      for (const key of [...ids, ...nounsAmong(wordsOf(name))]) calls.set(key, index);
      if (event.status !== 'ok') this.idsOfFailed.set(index, ids);
    }
    this.unread = [];
  }

  /** A later call about one of the same things worked, as when a booking is paid for another way. */
  private wasMadeGood(call: number): boolean {
    return this.idsOfFailed.get(call)!.some((id) => (this.about.worked.get(id) ?? NONE) > call);
  }
}
