// The rules read sentence by sentence, with plain sets and no thought for speed.
// It shares no code with the product, so that the two can be compared with each other.
import type { LogEvent } from '../../../../shared/model/events/event.ts';

const COMMITS = ['decision', 'action', 'output'];
const LOOK_UPS = ['retrieval', 'tool'];
const SOURCES = ['input', ...LOOK_UPS];
const NEVER_FLAGGED = ['check', 'escalation', 'review', 'outcome'];
/** The filler among the words that the random tasks use. */
const FILLER = ['a', 'are', 'confirm', 'no', 'please', 'sure', 'yes', 'you'];

const fold = (text) => text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
const minus = (a, b) => Math.round((a - b) * 1e6) / 1e6;
const relate = (a, b) => !a || !b || a.some((subject) => b.includes(subject));
const sameSubjects = (a, b) =>
  !!a && !!b && a.every((each) => b.includes(each)) && b.every((each) => a.includes(each));

function compact(value) {
  if (Array.isArray(value)) return `[${value.map(compact).join(',')}]`;
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${compact(value[key])}`).join(',')}}`;
}
const textOf = (value) => fold(typeof value === 'string' ? value : compact(value));

function taskOrder(events: LogEvent[]) {
  const timed = events.every((event) => event.start);
  const waiting = timed ? events.toSorted((a, b) => a.start.ms - b.start.ms) : [...events];
  const placed = new Map();
  while (waiting.length > 0) {
    const next = waiting.findIndex((event) =>
      (event.parentIds ?? []).every((id) => placed.has(id)),
    );
    const [event] = waiting.splice(next, 1);
    const parents = (event.parentIds ?? []).map((id) => placed.get(id));
    const ancestors = new Set(parents.flatMap((parent) => [parent, ...parent.ancestors]));
    const said = event.output === undefined ? undefined : textOf(event.output);
    placed.set(event.id, { ...event, said, parents, ancestors, index: placed.size });
  }
  for (const step of placed.values())
    step.upstream = [...step.ancestors].sort((a, b) => a.index - b.index);
  return [...placed.values()];
}

const isWrite = (step) => step.kind === 'tool' && step.effect === 'write';
const isCommit = (step) => COMMITS.includes(step.kind) || (isWrite(step) && step.status === 'ok');
const statesDoubt = (step) => step.confidence !== undefined || step.caveats;
const canBeOpen = (step) => step.kind !== 'check' && !step.empty;
const wordsOf = (said = '') => said.match(/[a-z\d]+/g) ?? [];

function isNudge(step, earlier, note) {
  if (step.kind !== 'input' || step.parents.length === 0 || typeof step.output !== 'string')
    return false;
  if (step.evidence || step.fields || step.empty) return false;
  const content = wordsOf(step.said).filter((word) => !FILLER.includes(word));
  if (!content.every((word) => earlier.some(({ said }) => wordsOf(said).includes(word)))) {
    note('input with a new word');
    return false;
  }
  const questions = step.parents.map(({ said }) => {
    if (said === undefined) return 'answer to an unrecorded step';
    if (said.includes('?')) return 'answer to a question';
    return said.includes('please confirm') && 'answer to a request to confirm';
  });
  const asked = questions.find(Boolean);
  if (asked && !step.said.includes('?')) {
    note(asked);
    return false;
  }
  if (asked) note('question in return');
  note(content.length > 0 ? 'nudge that repeats' : 'nudge of filler');
  return true;
}

function cameUpEmpty(step) {
  if (step.kind === 'review') {
    return step.status !== 'ok' || (step.review?.action === 'approve' && step.review.seconds < 3);
  }
  if (!SOURCES.includes(step.kind)) return false;
  return step.status !== 'ok' || (!step.evidence && ['', '[]', '{}'].includes(step.said));
}

/** Gives each step what it lists, brings and knows. Returns each item's subjects. */
function traceEvidence(steps, reading, note) {
  const idOfText = new Map();
  for (const { id, text } of steps.flatMap((step) => step.evidence ?? [])) {
    if (id === undefined || text === undefined || idOfText.has(fold(text))) continue;
    idOfText.set(fold(text), id);
  }
  const ofText = (text) => (idOfText.has(text) ? `id ${idOfText.get(text)}` : `text ${text}`);
  const identify = ({ id, text }) => (id === undefined ? ofText(fold(text)) : `id ${id}`);
  const subjects = new Map();

  for (const step of steps) {
    step.empty = cameUpEmpty(step);
    const rejects = step.kind === 'review' && step.review?.action === 'reject';
    step.nudge = isNudge(step, steps.slice(0, step.index), note);
    const mute = step.empty || step.nudge || step.kind === 'check' || rejects;
    const citations = mute ? [] : (step.evidence ?? []);
    const before = new Set(step.parents.flatMap((parent) => [...parent.known]));
    const alwaysNew = `step ${step.id}`;
    step.lists = citations.map(identify);
    step.brings = step.lists;
    step.unverified = false;
    if (mute) step.brings = [];
    else if (step.kind === 'review') step.brings = [alwaysNew, ...step.lists];
    else if (SOURCES.includes(step.kind)) {
      if (!step.evidence && !step.writes && isWrite(step)) note('receipt left out');
      else if (!step.evidence && !step.writes) {
        step.brings = [
          step.kind === 'input' || step.said === undefined ? alwaysNew : ofText(step.said),
        ];
      }
    } else {
      const recordsLookUps = step.upstream.some((each) => LOOK_UPS.includes(each.kind));
      if (reading === 'observed' || (reading === 'auto' && recordsLookUps)) {
        step.brings = [];
        step.unverified = step.lists.some((item) => !before.has(item));
      }
    }
    for (const citation of citations) {
      if (!subjects.has(identify(citation)))
        subjects.set(identify(citation), citation.about ?? step.about);
    }
    for (const item of step.brings) if (!subjects.has(item)) subjects.set(item, step.about);
    step.known = new Set([...before, ...step.brings]);
  }
  return subjects;
}

function isOpen(u, v, subjects) {
  if (!canBeOpen(u)) return false;
  for (const item of v.known) {
    if (!u.known.has(item) && relate(subjects.get(item), u.about)) return false;
  }
  return true;
}

function belief(u, v) {
  const given = u.alternatives?.find(({ label }) => fold(label) === v.said);
  return given ? given.confidence : u.confidence;
}

function peers(doubts, v) {
  const onTopic = doubts.filter((u) => sameSubjects(u.about, v.about));
  const spokeBefore = v.agent !== undefined && onTopic.some((u) => u.agent === v.agent);
  return spokeBefore ? onTopic.filter((u) => u.agent !== v.agent) : [];
}

function discardedCandidates(doubts, v) {
  if (v.said === undefined) return [];
  const parents = doubts.filter((u) => v.parents.includes(u));
  const chosen = parents.filter((u) => u.said === v.said);
  const rivals = (a, b) =>
    (a.name !== undefined && a.name === b.name) || sameSubjects(a.about, b.about);
  return parents.filter(
    (u) =>
      u.said !== undefined &&
      u.said !== v.said &&
      !u.alternatives &&
      chosen.some((c) => rivals(c, u)),
  );
}

function reasonFor(source, v) {
  if (v.known.size > source.known.size) return 'off-topic';
  const between = [v, ...v.upstream].filter((step) => step.ancestors.has(source));
  if (between.some((step) => step.empty)) return 'failed';
  if (between.some((step) => step.unverified)) return 'unverified';
  if (between.some((step) => step.nudge)) return 'nudged';
  if (between.some((step) => step.lists.length + step.brings.length > 0)) return 'recycled';
  return 'none';
}

function judge(v, subjects, { rise, high }, note) {
  const open = v.upstream.filter((u) => isOpen(u, v, subjects));
  const commits = isCommit(v);
  const stated = v.confidence;
  const doubts = open.filter(
    (u) => u.confidence !== undefined && (commits || relate(u.about, v.about)),
  );
  const [otherAgents, discarded] = [peers(doubts, v), discardedCandidates(doubts, v)];
  const leftOut = new Set([...otherAgents, ...discarded]);
  for (const u of doubts) {
    if (leftOut.has(u) || belief(u, v) > v.ceiling) continue;
    v.source = u;
    v.ceiling = belief(u, v);
  }
  const limits = [stated, v.ceiling].filter((each) => each !== undefined);
  v.supported = limits.length > 0 ? Math.min(...limits) : undefined;
  if (otherAgents.some((u) => belief(u, v) < v.ceiling)) note('peer left out');
  if (discarded.some((u) => belief(u, v) < v.ceiling)) note('candidate left out');
  if (v.source && v.ceiling !== v.source.confidence) note('belief from alternatives');
  if (v.source && !relate(v.source.about, v.about)) note('commit on an unrelated doubt');

  const flagged = v.upstream.filter((u) => u.finding);
  const sameSource = flagged.filter((u) => u.finding.source === v.source);
  const stillOpen = flagged.filter((u) => open.includes(u.finding.source));
  const tainted = stillOpen.some(
    ({ finding }) =>
      finding.from === null || stated === undefined || minus(stated, finding.from) >= rise,
  );
  if (stillOpen.length > 0 && !tainted) note('modest enough to escape taint');
  if (flagged.length > 0 && stillOpen.length === 0) note('taint answered');

  const flag = (rule, source) => {
    const from = belief(source, v) ?? null;
    v.finding = { rule, source, from, to: stated ?? null, reason: reasonFor(source, v) };
    note(rule);
    note(v.finding.reason);
    if (isWrite(v) && rule !== 'inflated') note(`write ${rule}`);
    if (isWrite(v) && v.empty && commits) note('write flagged with an empty receipt');
  };
  if (!NEVER_FLAGGED.includes(v.kind)) {
    const risen = v.source && stated !== undefined && minus(stated, v.ceiling) >= rise;
    const bare = commits && !v.caveats;
    const warned = open.findLast((u) => u.caveats);
    if (risen && sameSource.every((u) => minus(stated, u.confidence ?? 1) >= rise)) {
      flag('inflated', v.source);
      if (sameSource.length > 0) note('inflated again');
    } else if (bare && stated === undefined && v.ceiling < high && sameSource.length === 0) {
      flag('stripped', v.source);
    } else if (bare && (stated === undefined || stated >= high) && warned && !tainted) {
      flag('caveat-dropped', warned);
    } else if (risen) note('rise already flagged');
  }
  if (isWrite(v) && !commits && stated === undefined && v.ceiling < high)
    note('failed write commits nothing');
  v.assessable =
    !NEVER_FLAGGED.includes(v.kind) &&
    (stated !== undefined || commits) &&
    v.upstream.some((u) => canBeOpen(u) && statesDoubt(u));
  v.tainted = tainted && !v.finding && v.kind !== 'outcome';
  if (v.tainted) note('tainted');
}

/** Takes events whose parents are all named and present. `note` hears of each rule and exception that fires. */
export function readNaively(events: LogEvent[], settings, note: (what: string) => void = () => {}) {
  const labels = new Map<string, object>(Object.entries(settings.steps));
  const steps = taskOrder(events.map((event) => ({ ...event, ...labels.get(event.name) })));
  const subjects = traceEvidence(steps, settings.evidence, note);
  for (const step of steps) judge(step, subjects, settings, note);

  let verdict = 'not-assessable';
  if (steps.some((step) => step.assessable)) verdict = 'none-found';
  if (steps.some((step) => step.finding)) verdict = 'laundered';
  note(verdict);
  if (verdict === 'not-assessable' && steps.some(statesDoubt)) note('stated, yet not assessable');
  return {
    verdict,
    steps: steps.map((step) => ({
      id: step.id,
      finding: step.finding && { ...step.finding, source: step.finding.source.id },
      source: step.source?.id,
      ceiling: step.ceiling,
      supported: step.supported,
      tainted: step.tainted,
      assessable: step.assessable,
      // Where no doubt is stated, a nudge changes nothing and is not looked for.
      nudge: step.nudge && steps.some(statesDoubt),
      low: step.confidence <= settings.low,
    })),
  };
}
