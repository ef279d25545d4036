import { idsOf } from './claims.ts';

/** Every claim breaks this check. */
export const CHECKED = { checks: [{ type: 'never', tool: 'lookup', name: 'no look-ups' }] };

/** For each drill-down, a figure that counts every claim. */
const DRILL_DOWNS = {
  'hotspots.behind': { figure: 'steps' },
  'hotspots.behind-row': { table: 'tools', id: 'lookup', figure: 'runs' },
  'pipeline.behind': { to: { name: 'decide' } },
  'oversight.behind': { figure: { of: 'reviews', measure: 'reviews' } },
  'repeats.behind': { figure: { of: 'runs' } },
  'calibration.behind': {},
  'checks.behind': { name: 'no look-ups' },
};

/** For each view, its input and where its answer says how many claims it covers. */
const VIEWS = {
  'hotspots.get': [{}, ({ facets }) => facets.tasks],
  'oversight.get': [{}, ({ overall }) => overall.reviews],
  'repeats.get': [{}, ({ overall }) => overall.runs],
  'calibration.get': [{}, ({ overall }) => overall.accuracy.of],
  'calibration.score': [{}, ({ accuracy }) => accuracy.of],
  'calibration.trade': [{ percent: 60 }, ({ reviewed }) => reviewed.of],
  'report.hotspots': [{}, ({ byline }) => numberIn(byline[0])],
};

const GATE = { type: 'step', step: 'decide' };

/** The same, for the commands that take no filter. */
const UNFILTERED = {
  'fleet.facets': [{}, ({ tasks }) => tasks],
  'tasks.facets': [{}, ({ total }) => total],
  'tasks.list': [{}, ({ total }) => total],
  'checks.kept': [{}, ([{ tasks }]) => tasks],
  'gates.tally': [{ gate: GATE }, ({ tasks }) => tasks.all],
  'gates.tasks': [{ gate: GATE, group: 'all' }, (tasks) => tasks.length],
  'export.audits': [{}, ({ items }) => items.length],
  'export.labels': [{}, ({ items }) => items.length],
  'export.events': [{}, ({ items }) => items.length],
};

function numberIn(text) {
  return Number(/\d+/.exec(text.replaceAll(',', ''))[0]);
}

/** Asks all at once, so that the questions meet the workspace in one state. */
async function byCommand(commands, answer) {
  const answers = Object.entries(commands).map(async ([name, of]) => [
    name,
    await answer(name, of),
  ]);
  return Object.fromEntries(await Promise.all(answers));
}

/** By command, the claims that it covers or their number. The workspace needs `CHECKED`. */
export async function covered({ call }, filter?) {
  const parts = await Promise.all([
    byCommand(DRILL_DOWNS, async (name, input) =>
      idsOf((await call(name, { ...input, filter })).tasks).sort(),
    ),
    byCommand({ ...VIEWS, ...(!filter && UNFILTERED) }, async (name, [input, count]) =>
      count(await call(name, { ...input, filter })),
    ),
  ]);
  return Object.assign(...parts);
}

const each = (commands, value) => Object.keys(commands).map((name) => [name, value]);

/** What `covered` gives with a filter that keeps these claims. */
export const narrowedTo = (ids) =>
  Object.fromEntries([...each(DRILL_DOWNS, ids), ...each(VIEWS, ids.length)]);

/** What `covered` gives, with no filter, in a workspace of these claims. */
export const exactly = (ids) => ({
  ...narrowedTo(ids),
  ...Object.fromEntries(each(UNFILTERED, ids.length)),
});
