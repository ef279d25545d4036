import type { StepState } from '../analysis/finding.ts';
import type { Moment } from '../task/view/moment.ts';
import { firstAtLeast } from '../base/set-search.ts';
import { stepTitle } from '../task/view/step-words.ts';
import type { StepView } from '../task/view/task-view.ts';
import { formatList } from '../i18n/figures.ts';
import { shownName } from '../i18n/step-names.ts';
import type { Words } from '../i18n/words.ts';
import type { Card } from './cards.ts';
import type { PictureNode } from './picture.ts';

const WORST_FIRST: StepState[] = ['laundering', 'tainted', 'low', 'medium', 'high', 'unstated'];
const NAMES_SHOWN = 3;
const LONGEST_LOOP = 12;

/** Walks the fold once. Its card at any position of the replay then costs next to nothing. */
export function foldCardMaker(
  words: Words,
  steps: readonly StepView[],
  node: PictureNode,
): (moment: Moment, flagged: readonly number[]) => Card {
  const { title, subtitle } = foldTitle(words, steps, node);
  const byState = Map.groupBy(node.steps, (index) => steps[index]!.state);
  const failed = node.steps.filter((index) => steps[index]!.status);
  const contains = (step: number) => node.steps[firstAtLeast(node.steps, step)] === step;

  return (moment, flagged) => {
    const { position } = moment;
    const running = moment.running.filter(contains).map((index) => steps[index]!);
    const begun = (indexes: number[] = []) => firstAtLeast(indexes, position + 1);
    const state =
      WORST_FIRST.find(
        (each) => begun(byState.get(each)) > running.filter(({ state }) => state === each).length,
      ) ?? 'running';
    const card: Card = { shape: 'fold', title, subtitle, state };
    const done = begun(node.steps);
    // The usual subtitle names steps that may be still to come.
    if (node.steps[done - 1] === position || done < node.steps.length)
      card.subtitle = words.text('fold.replaying', {
        done,
        name: stepTitle(words, steps[node.steps[done - 1]!]!),
      });

    const flags = flagged.filter(contains).length;
    const failures = begun(failed) - running.filter(({ status }) => status).length;
    if (flags + failures === 0) return card;
    const text = words.text(flags > 0 ? 'fold.flagged' : 'fold.failed', {
      count: flags || failures,
    });
    const tone = state === 'laundering' ? state : flags > 0 ? 'low' : 'danger';
    return { ...card, remark: { text, short: text, tone } };
  };
}

function foldTitle(
  words: Words,
  steps: readonly StepView[],
  { steps: contained, fold, group }: PictureNode,
): Pick<Card, 'title' | 'subtitle'> {
  const count = contained.length;
  const counted = words.text('fold.steps', { count });
  const namedAfter = fold === 'group' ? contained.at(-1) : group;
  if (namedAfter !== undefined)
    return { title: shownName(words, steps[namedAfter]!.name), subtitle: counted };

  const list = (names: string[]) =>
    formatList(
      words,
      names.map((name) => shownName(words, name)),
    );
  const abreast = contained.every((step) =>
    steps[step]!.parents.every((parent) => parent < contained[0]!),
  );
  const title = abreast ? words.text('fold.abreast', { count }) : counted;
  const all = contained
    .filter((step) => steps[step]!.role !== 'join')
    .map((step) => steps[step]!.name);
  const loop = abreast ? 0 : loopLength(all);
  if (loop > 1) {
    const rounds = Math.floor(all.length / loop);
    return {
      title,
      subtitle: words.text('fold.loop', { rounds, names: list(all.slice(0, loop)) }),
    };
  }

  const names = new Set<string>();
  for (const name of all) if (names.add(name).size > NAMES_SHOWN) break;
  const listed = list([...names].slice(0, NAMES_SHOWN));
  if (names.size > NAMES_SHOWN) return { title, subtitle: `${listed}…` };
  return {
    title,
    subtitle: count > names.size ? words.text('fold.repeated', { names: listed }) : listed,
  };
}

/** How many names make one round, if the whole list is two rounds or more of the same; else 0. */
function loopLength(names: readonly string[]): number {
  for (let length = 1; length <= Math.min(LONGEST_LOOP, names.length / 2); length++)
    if (names.every((name, index) => index < length || name === names[index - length]))
      return length;
  return 0;
}
