import type { AnalysedTask } from '../../analysis/analyse.ts';
import { type Finding, isLaundering, type OtherFinding } from '../../analysis/finding.ts';
import type { Item, TaskItems } from '../../analysis/laundering/items.ts';
import { Knowledge } from '../../analysis/laundering/knowledge.ts';
import { type LabelledStep, labelStep, subjectsOf } from '../../analysis/steps/labelled-step.ts';
import { ruleNamed } from '../../analysis/rules/index.ts';
import type { Citation, LogEvent } from '../../model/events/event.ts';
import { mapGlossary } from '../../task/explain/glossary.ts';
import { ensure } from '../../base/maps.ts';
import { glossaryOfTask, settingsOfTask } from './task-settings.ts';
import type { Settings } from '../../model/settings/settings.ts';
import type { Message } from '../../i18n/message.ts';
import { patternRedactor, redactChecks } from './checks.ts';
import { rewriteEvent } from './event-texts.ts';
import { type Redaction, redactsAnything } from './redaction.ts';
import { Scrubber } from './scrubber.ts';
import { Structure } from './structure.ts';

/** From a line's first opening mark to its last closing one, since a quotation may hold others. */
const QUOTATION = /^([^“\n\r\u2028\u2029]*)“(.*)”/gm;

export interface Redactor {
  /** The task, redacted. */
  task: AnalysedTask;
  /** The settings that may leave with it. */
  settings: () => Settings;
  /** For notes, file names and the like. It gives the placeholders that the task got. */
  text: (text: string) => string;
  /** For the id or name of a task, step or field. */
  name: (name: string) => string;
  message: (message: Message) => Message;
}

/** A scrubber that knows every value in the task that must go. */
export function scrubberFor(
  { events, steps }: Pick<AnalysedTask, 'events' | 'steps'>,
  redaction: Redaction,
): Scrubber {
  const scrubber = new Scrubber(redaction, new Structure(steps));
  for (const event of events)
    rewriteEvent(event, {
      name: (name) => name,
      under(key, value, isPayload) {
        scrubber.secrets.learn(value, key, isPayload);
        return value;
      },
    });
  return scrubber;
}

/** The same steps, judgements and findings, with every piece of text in them redacted. */
export function redactTask(analysed: AnalysedTask, redaction: Redaction): AnalysedTask {
  return redactorFor(analysed, redaction).task;
}

export function redactorFor(analysed: AnalysedTask, redaction: Redaction): Redactor {
  if (redactsAnything(redaction)) return redactWith(scrubberFor(analysed, redaction), analysed);
  const same = <Value>(value: Value) => value;
  const settings = () => settingsOfTask(analysed.settings, analysed.steps);
  return { task: analysed, settings, text: same, name: same, message: same };
}

/** For tasks that are set side by side: a value gets the same placeholder in each. */
export function redactorsFor(tasks: AnalysedTask[], redaction: Redaction): Redactor[] {
  if (!redactsAnything(redaction)) return tasks.map((task) => redactorFor(task, redaction));
  const [events, steps] = [
    tasks.flatMap((task) => task.events),
    tasks.flatMap((task) => task.steps),
  ];
  const scrubber = scrubberFor({ events, steps }, redaction);
  return tasks.map((task) => redactWith(scrubber, task));
}

export function redactWith(scrubber: Scrubber, analysed: AnalysedTask): Redactor {
  const { text } = scrubber;
  // An accepted proposal quotes parts of payloads, too little of them to be recognised.
  const written = (note: string) =>
    text(
      scrubber.hidesPayloads
        ? note.replace(
            QUOTATION,
            (_, lead: string, quote: string) => `${lead}“${scrubber.whole('payload', quote)}”`,
          )
        : note,
    );
  const name = patternRedactor(scrubber, analysed.steps);
  const redactedEvents = new Map<LogEvent, LogEvent>();
  const redactEvent = (event: LogEvent) =>
    ensure(redactedEvents, event, () => rewriteEvent(event, scrubber));

  const events = analysed.events.map(redactEvent);
  const own = settingsOfTask(analysed.settings, analysed.steps);
  const judging = { ...redactSettings(own, scrubber), checks: redactChecks(own.checks, name) };
  const steps = analysed.steps.map((step) => ({
    ...labelStep({ ...step, id: scrubber.name(step.id), event: redactEvent(step.event) }, judging),
    // The hint or the name that gave it may be gone.
    effect: step.effect,
  }));
  // Only for what is still there: the glossary's word for a redacted value would give it away.
  const glossary = mapGlossary(glossaryOfTask(own.glossary, steps), (entries) =>
    entries.map(([term, meaning]) => [scrubber.name(term), text(meaning)]),
  );
  const settings = { ...judging, glossary };
  const evidence = redactItems(analysed, steps, scrubber);

  const redactedFindings = new Map<Finding, Finding>();
  const redactFinding = <Kind extends Finding>(finding: Kind) =>
    ensure(redactedFindings, finding, () => {
      const { ruling } = finding;
      return {
        ...finding,
        ...(!isLaundering(finding) && redactParticulars(finding, steps, name)),
        ...(ruling && { ruling: { ...ruling, reason: written(ruling.reason) } }),
      };
    }) as Kind;

  const ids = new Set(analysed.steps.map(({ id }) => id));
  /** A warning may quote the start of a value, too little of it to be recognised. */
  const redactQuoted = (value: string) => {
    if (ids.has(value)) return name(value);
    return scrubber.hidesPayloads || value.includes('…')
      ? scrubber.whole('payload', value)
      : text(value);
  };

  const task: AnalysedTask = {
    events,
    settings,
    steps,
    evidence,
    knowledge: new Knowledge(steps, evidence),
    judgements: analysed.judgements.map((judgement) =>
      judgement.finding ? { ...judgement, finding: redactFinding(judgement.finding) } : judgement,
    ),
    findings: analysed.findings.map(redactFinding),
    dismissed: analysed.dismissed.map(redactFinding),
    correct: analysed.correct,
    verdict: analysed.verdict,
    warnings: analysed.warnings.map((warning) => redactMessage(warning, redactQuoted)),
  };
  return {
    task,
    settings: () => settings,
    text: written,
    name,
    message: (message) => redactMessage(message, text),
  };
}

function redactMessage({ key, values }: Message, redact: (text: string) => string): Message {
  if (!values) return { key };
  const redacted = Object.entries(values).map(([name, value]) => {
    if (typeof value === 'number') return [name, value] as const;
    return [
      name,
      typeof value === 'string' ? redact(value) : redactMessage(value, redact),
    ] as const;
  });
  return { key, values: Object.fromEntries(redacted) };
}

function redactParticulars(
  finding: OtherFinding,
  steps: readonly LabelledStep[],
  name: Redactor['name'],
): Partial<OtherFinding> {
  const named = {
    ...(finding.resource !== undefined && { resource: name(finding.resource) }),
    ...(finding.field !== undefined && { field: name(finding.field) }),
  };
  return { ...named, ...ruleNamed(finding.rule).quote?.({ ...finding, ...named }, steps) };
}

function redactItems(
  { evidence, steps: originals }: AnalysedTask,
  steps: readonly LabelledStep[],
  { name }: Scrubber,
): TaskItems {
  const items = new Map<Item, Item>(
    evidence.items.map((item) => [
      item,
      { ...item, subjects: subjectsOf(item.subjects.map(name)), slots: [] },
    ]),
  );
  const citations = new Map<Citation | undefined, Citation>();
  const textsById = new Map<string, string>();
  steps.forEach(({ event }, stepIndex) => {
    originals[stepIndex]!.event.evidence?.forEach((citation, index) =>
      citations.set(citation, event.evidence![index]!),
    );
    for (const { id, text } of [...(event.evidence ?? []), ...(event.counterEvidence ?? [])])
      if (id !== undefined && text !== undefined) ensure(textsById, id, () => text);
  });
  const offers = evidence.offers.map((offered) =>
    offered.map(({ item, citation, brought }) => ({
      item: items.get(item)!,
      citation: citations.get(citation),
      brought,
    })),
  );
  return { items: [...items.values()], offers, textsById };
}

function redactSettings(settings: Settings, { name }: Scrubber): Settings {
  const { outcome } = settings;
  const labels = Object.entries(settings.steps).map(
    ([step, label]) =>
      [name(step), label.about ? { ...label, about: label.about.map(name) } : label] as const,
  );
  return {
    ...settings,
    steps: Object.fromEntries(labels),
    watch: settings.watch.map(name),
    unwatch: settings.unwatch.map(name),
    outcome: outcome && {
      ...outcome,
      score: name(outcome.score),
      ...(typeof outcome.equals === 'string' && { equals: name(outcome.equals) }),
    },
  };
}
