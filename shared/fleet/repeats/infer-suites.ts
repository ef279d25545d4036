import type { TaskFacts } from '../facts/facts.ts';
import { ensure, listAt } from '../../base/maps.ts';
import { subjectOf } from '../../analysis/steps/test-item.ts';

/** Inferred items are numbered from here, so that they are no other cluster. */
const BEYOND_ANY_KEY = 2 ** 52;

/** Runs that are known to be of one suite: as a rule, those of one file. */
interface Part {
  runs: TaskFacts[];
  file: string;
  heading: string | null;
  /** By item id. Null where the runs disagree. */
  asked: Map<string, number | null>;
}

interface Suite {
  parts: Part[];
  asked: Part['asked'];
}

function groups<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const byKey = new Map<unknown, Item[]>();
  for (const item of items) listAt(byKey, keyOf(item)).push(item);
  return [...byKey.values()];
}

function note(asked: Part['asked'], id: string, instruction: number | null): void {
  asked.set(id, asked.has(id) && asked.get(id) !== instruction ? null : instruction);
}

function partOf(runs: TaskFacts[]): Part {
  const asked: Part['asked'] = new Map();
  for (const { itemId, clues } of runs)
    if (clues!.instruction !== null) note(asked, itemId!, clues!.instruction);
  const heading = runs.find(({ clues }) => clues!.heading)?.clues!.heading ?? null;
  return { runs, file: runs[0]!.clues!.file, heading, asked };
}

/** A file in which one id asks for two things holds several suites. */
function partsOf(runs: TaskFacts[]): Part[] {
  const whole = partOf(runs);
  if (![...whole.asked.values()].includes(null)) return [whole];
  return groups(runs, ({ clues }) => subjectOf(clues!.heading ?? '')).map(partOf);
}

/** A part joins the suite with which most of their common ids ask the same. */
function joinByInstructions(parts: Part[]): Suite[] {
  const suites: Suite[] = [];
  const asking = new Map<string, Suite>();
  for (const part of parts) {
    const keys = [...part.asked].flatMap((entry) => (entry[1] === null ? [] : entry.join(' ')));
    const [agreeing = []] = groups(
      keys.flatMap((key) => asking.get(key) ?? []),
      (suite) => suite,
    ).sort((a, b) => b.length - a.length);
    let [suite] = agreeing;
    const common = [...part.asked.keys()].filter((id) => suite?.asked.has(id));
    if (!suite || agreeing.length * 2 <= common.length)
      suites.push((suite = { parts: [], asked: new Map() }));
    suite.parts.push(part);
    for (const [id, instruction] of part.asked) note(suite.asked, id, instruction);
    for (const key of keys) if (!asking.has(key)) asking.set(key, suite);
  }
  return suites;
}

/** Where no instruction can be compared, a heading decides, unless different suites are seen to have it. */
function joinByHeadings(suites: Suite[]): Part[][] {
  const withSubject = new Map<string, Set<Suite>>();
  for (const suite of suites)
    for (const { heading } of suite.parts)
      if (heading) ensure(withSubject, subjectOf(heading), () => new Set()).add(suite);
  const joined = new Map<Suite, Suite>();
  const homeOf = (suite: Suite) => {
    while (joined.has(suite)) suite = joined.get(suite)!;
    return suite;
  };
  for (const sharing of withSubject.values()) {
    const [home, ...others] = new Set([...sharing].map(homeOf));
    if (others.length === 0) continue;
    const entries = [home!, ...others].flatMap(({ asked }) => [...asked]);
    const asked = new Map(entries);
    if (entries.some(([id, instruction]) => asked.get(id) !== instruction)) continue;
    home!.asked = asked;
    for (const other of others) joined.set(other, home!);
  }
  return groups(suites, homeOf).map((group) => group.flatMap(({ parts }) => parts));
}

/** Suites are known by name, so each gets one that no other has. */
function nameOf(parts: Part[], taken: Set<string | null>): string {
  const { heading, file, runs } = parts.find((part) => part.heading) ?? parts[0]!;
  const path = [runs[0]!.task.namespace, file].filter(Boolean).join('/');
  let name = heading ?? path;
  if (heading && taken.has(name)) name = `${heading} (${path})`;
  while (taken.has(name)) name += '′';
  taken.add(name);
  return name;
}

/**
 * Works out the suites of the runs whose files name none, which takes all the runs: one copy of a
 * suite may lack the instructions, and another the prompt. A filter must not change which runs are
 * of one item, so give it all the workspace's. Each cluster's tasks stay together.
 */
export function inferSuites(
  tasks: readonly TaskFacts[],
  namedSuites: ReadonlySet<string | null>,
): readonly TaskFacts[] {
  const unnamed = tasks.filter(({ clues }) => clues);
  if (unnamed.length === 0) return tasks;
  const parts = groups(unnamed, ({ task, clues }) => JSON.stringify([task.namespace, clues!.file]))
    .flatMap(partsOf)
    .sort((a, b) => b.asked.size - a.asked.size || a.file.localeCompare(b.file, 'en'));

  const withSuites = tasks.filter(({ clues }) => !clues);
  const taken = new Set(namedSuites);
  let cluster = BEYOND_ANY_KEY;
  for (const own of joinByHeadings(joinByInstructions(parts))) {
    const suite = nameOf(own, taken);
    const asked: Part['asked'] = new Map();
    for (const part of own) for (const entry of part.asked) note(asked, ...entry);
    // Even within a suite, an id that came to ask for something else is another item.
    const keyed = own.flatMap((part) =>
      part.runs.map((run) => {
        const id = run.itemId!;
        const instruction = run.clues!.instruction ?? part.asked.get(id) ?? asked.get(id) ?? null;
        return { run, itemKey: JSON.stringify([suite, id, instruction]) };
      }),
    );
    for (const item of groups(keyed, ({ itemKey }) => itemKey)) {
      cluster++;
      for (const { run, itemKey } of item) withSuites.push({ ...run, suite, itemKey, cluster });
    }
  }
  return withSuites;
}
