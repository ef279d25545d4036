import { ensure, listAt } from '../../base/maps.ts';
import type { Call, MadeCall, RunCalls } from './calls.ts';
import { changed, type Difference, extra, inTaskOrder, missing } from './difference.ts';
import { CallIndex, likenessOn, pathsOf, signaturesOf, valueKey } from './match-calls.ts';

/** The nearest call is sought among this many. */
const MOST_CANDIDATES = 100;

/** What the references did with one tool. */
class ToolUse {
  /** By reference, with an empty list for one that did not use it. */
  readonly byRun: Call[][];
  private readonly ignored = new Set<string>();
  private readonly groups: { paths: string[]; index: CallIndex<Call> }[];

  constructor(byRun: Call[][]) {
    this.byRun = byRun;
    const seen = new Map<string, Set<string>[]>();
    for (const calls of byRun) {
      const values = new Map<string, Set<string>>();
      for (const [path, given] of calls.flatMap((call) => call.arguments ?? []))
        for (const value of given)
          ensure(values, path, () => new Set<string>()).add(valueKey(value));
      // A value that is new in every run, such as a fresh id, says nothing.
      for (const [path, own] of values) {
        if (seen.get(path)?.some((other) => other.isDisjointFrom(own))) this.ignored.add(path);
        listAt(seen, path).push(own);
      }
    }
    this.groups = [
      ...Map.groupBy(byRun.flat(), (call) => JSON.stringify(pathsOf(call))).values(),
    ].map((calls) => ({ paths: pathsOf(calls[0]!), index: new CallIndex(calls) }));
  }

  sharedPaths(call: Call, paths: readonly string[]): string[] {
    return paths.filter((path) => !this.ignored.has(path) && signaturesOf(call).has(path));
  }

  agreesWith(call: Call): boolean {
    return this.groups.some(
      ({ paths, index }) => index.agreeingWith(call, this.sharedPaths(call, paths)).length > 0,
    );
  }

  nearest(call: Call, among: Iterable<Call>): Call | undefined {
    let [nearest, most]: [Call | undefined, number] = [undefined, -1];
    for (const other of Iterator.from(among).take(MOST_CANDIDATES)) {
      const likeness = likenessOn(this.sharedPaths(call, pathsOf(other)), call, other);
      if (likeness > most) [nearest, most] = [other, likeness];
    }
    return nearest;
  }
}

/** The runs of an item that ended well, prepared once for any number of comparisons. */
export class PassingRuns {
  private readonly against: Pick<Difference, 'against' | 'references'>;
  private readonly tools = new Map<string, ToolUse>();

  constructor(references: readonly RunCalls[]) {
    this.against = { against: 'passing', references: references.length };
    const byRun = references.map(({ made }) => Map.groupBy(made, ({ tool }) => tool));
    for (const tool of new Set(byRun.flatMap((calls) => [...calls.keys()])))
      this.tools.set(tool, new ToolUse(byRun.map((calls) => calls.get(tool) ?? [])));
  }

  differencesOf(run: RunCalls): Difference[] {
    if (this.against.references === 0) return [];
    const made = Map.groupBy(run.made, ({ tool }) => tool);
    return inTaskOrder([
      ...run.made.flatMap((call) => this.judge(call) ?? []),
      ...[...this.tools].flatMap(([tool, use]) =>
        missing(this.against, leftUnmade(use, made.get(tool) ?? []), run),
      ),
    ]);
  }

  private judge(call: MadeCall): Difference | undefined {
    const use = this.tools.get(call.tool);
    if (!use) return extra(this.against, call);
    if (use.agreesWith(call)) return undefined;
    const nearest = use.nearest(
      call,
      use.byRun.values().flatMap((calls) => calls),
    )!;
    return changed(this.against, call, nearest, use.sharedPaths(call, pathsOf(nearest)));
  }
}

/** Of the reference that used the tool least, the calls that are left when each of the run's has taken its nearest. */
function leftUnmade(use: ToolUse, made: readonly MadeCall[]): Call[] {
  const fewest = use.byRun.reduce((least, calls) => (calls.length < least.length ? calls : least));
  if (fewest.length <= made.length) return [];
  const left = new Set(fewest);
  for (const call of made) left.delete(use.nearest(call, left)!);
  return [...left];
}
