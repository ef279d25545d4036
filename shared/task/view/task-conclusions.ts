import type { AnalysedTask } from '../../analysis/analyse.ts';
import type { Note, RootCause, SingleEdit } from '../../analysis/conclusion-edit.ts';
import {
  type Conclusions,
  type FindingKey,
  findingKeyText,
  keyOfFinding,
} from '../../analysis/conclusions.ts';
import { gistOf } from '../../base/text.ts';
import type { Author } from '../../model/imports/database.ts';
import type { Proposal } from '../../model/proposal.ts';
import type { Ruling } from '../../model/ruling.ts';

/** All that the user recorded about one task, as it is stored. */
export interface Recorded extends Conclusions {
  rootCause: RootCause | null;
  /** Oldest first. */
  notes: Note[];
  /** A model's, oldest first. They count nowhere until a person accepts them. */
  proposals: Proposal[];
}

export interface WithStep {
  /** Null when the task no longer has the step, and for a note on the whole task. */
  step: { place: number; name: string } | null;
}

/** `found` is false when the present log and settings no longer give the finding. */
export type RulingWithStep = FindingKey & Ruling & WithStep & { found: boolean };

export interface ProposalWithSteps extends Proposal, WithStep {
  quotations: (Proposal['quotations'][number] & WithStep)[];
}

/** Who last set a note, a ruling, the root cause or the outcome, in a workspace that a team shares. */
export interface Authorship extends Author {
  /** As `entryOf` names it. */
  entry: string;
  removed: boolean;
  /** What others had there before, the latest first. Each edit would put theirs back. */
  replaced: (Author & { edit: SingleEdit })[];
}

/** What the user recorded, set against the task as it now stands. */
export interface TaskConclusions {
  /** The user's word on whether the task ended well; null leaves it to the log. */
  correct: boolean | null;
  rootCause: (RootCause & WithStep) | null;
  rulings: RulingWithStep[];
  notes: (Note & WithStep)[];
  proposals: ProposalWithSteps[];
  authorship?: Authorship[];
}

export function resolveConclusions(
  { correct, rootCause, rulings, notes, proposals }: Recorded,
  task: AnalysedTask | null,
): TaskConclusions {
  const steps = task?.steps ?? [];
  const proposed = proposals.flatMap((proposal) => [proposal, ...proposal.quotations]);
  const wanted = new Set(
    [rootCause, ...rulings, ...notes, ...proposed].map((entry) => entry?.eventId),
  );
  const byId = new Map<string | null, WithStep['step']>();
  steps.forEach(({ id, name }, index) => {
    if (wanted.has(id)) byId.set(id, { place: index, name: gistOf(name, 200) });
  });
  const found = new Set(
    (task ? task.findings.concat(task.dismissed) : [])
      .filter(({ ruling }) => ruling)
      .map((finding) => findingKeyText(keyOfFinding(finding, steps))),
  );
  const withStep = <Entry extends { eventId: string | null }>(entry: Entry) => ({
    ...entry,
    step: byId.get(entry.eventId) ?? null,
  });
  return {
    correct: correct ?? null,
    rootCause: rootCause && withStep(rootCause),
    rulings: rulings.map((ruling) => ({
      ...withStep(ruling),
      found: found.has(findingKeyText(ruling)),
    })),
    notes: notes.map(withStep),
    proposals: proposals.map((proposal) => ({
      ...withStep(proposal),
      quotations: proposal.quotations.map(withStep),
    })),
  };
}

/** If not, it resolves the same without the task. */
export function namesSteps({ rootCause, rulings, notes, proposals }: Recorded): boolean {
  return (
    rootCause !== null ||
    rulings.length + proposals.length > 0 ||
    notes.some(({ eventId }) => eventId !== null)
  );
}
