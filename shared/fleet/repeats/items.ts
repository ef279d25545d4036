import type { TaskFacts } from '../facts/facts.ts';

/** How an item's runs ended. */
export interface Results {
  labelled: number;
  passed: number;
  answered: number;
  /** Distinct answers. */
  answers: number;
}

/** The runs of one item, probes left out. */
export interface Item extends Results {
  id: string;
  runs: TaskFacts[];
}

export function isRun({ itemId, probe, merged }: TaskFacts): boolean {
  return itemId !== null && probe === null && !merged;
}

/** The tasks must come with each cluster together, as a fleet's do. */
export function itemsOf(tasks: readonly TaskFacts[]): Item[] {
  const items: Item[] = [];
  let answers = new Set<string>();
  let item: Item | undefined;
  for (const task of tasks) {
    if (!isRun(task)) continue;
    if (item?.runs[0]!.cluster !== task.cluster) {
      item = { id: task.itemId!, runs: [], labelled: 0, passed: 0, answered: 0, answers: 0 };
      items.push(item);
      answers = new Set();
    }
    item.runs.push(task);
    if (task.correct !== null) item.labelled++;
    if (task.correct) item.passed++;
    if (task.answer === null) continue;
    item.answered++;
    item.answers = answers.add(task.answer.identity).size;
  }
  return items;
}

export function isMixed({ passed, labelled }: Pick<Results, 'passed' | 'labelled'>): boolean {
  return passed > 0 && passed < labelled;
}

export function passShare({ passed, labelled }: Results): number {
  return passed / labelled;
}

/** C(some, k) / C(all, k): the chance that k runs, drawn without replacement, are all among `some`. */
export function allAmong(some: number, all: number, k: number): number {
  if (some < k) return 0;
  let chance = 1;
  for (let drawn = 0; drawn < k; drawn++) chance *= (some - drawn) / (all - drawn);
  return chance;
}
