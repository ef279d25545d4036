import { Tag } from 'lucide-react';
import type { ResultOf } from '../../../shared/api/commands/index.ts';
import { progressOf, WHOLE_TASK } from '../../../shared/task/view/moment.ts';
import { stopAt } from '../../../shared/task/replay/timeline.ts';
import { stepNumber, stepTime, stepTitle } from '../../../shared/task/view/step-words.ts';
import { taskKey } from '../../../shared/model/task-ref.ts';
import type { StepView } from '../../../shared/task/view/task-view.ts';
import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { StepActions, StepConclusions } from '../conclusions/step-conclusions.tsx';
import { CaseData } from './case-data.tsx';
import { moveTo } from '../common/replay.ts';
import { useBeforeEnd, useKnown, useMoment } from '../common/use-moment.ts';
import { taskChanged } from '../common/task-changed.ts';
import { useOpenTask } from '../common/task-store.ts';
import { Button, IconButton } from '../../ui/controls.tsx';
import { Confidence } from './confidence.tsx';
import { Evidence } from './evidence.tsx';
import { ReviewFacts, StepFacts } from './facts.tsx';
import { LabelStep } from './label-step.tsx';
import { Links } from './links.tsx';
import { LostDoubt } from './lost-doubt.tsx';
import { Payload } from './payload.tsx';
import { FoldedSection, Section, ShortList } from '../common/section.tsx';
import { Verdicts } from './verdicts.tsx';
import './inspector.css';

type Detail = NonNullable<ResultOf<'tasks.step'>>;

export function Inspector() {
  const words = useWords();
  const { view, selected } = useOpenTask();
  const begun = useKnown().steps[selected];
  return (
    <aside
      key={view.steps[selected]!.id}
      className="inspector"
      aria-label={words.text('inspector.title')}
      tabIndex={0}
    >
      {begun ? <BegunStep step={begun} /> : <FutureStep />}
    </aside>
  );
}

function FutureStep() {
  const words = useWords();
  const { timeline, selected } = useOpenTask();
  return (
    <>
      <header>
        <h2>{words.text('inspector.number', { number: stepNumber(selected) })}</h2>
      </header>
      <div className="callout" data-tone="unstated">
        <h3>{words.text('steps.future')}</h3>
        <p>{words.text('inspector.future')}</p>
        <p>
          <Button onClick={() => moveTo(stopAt(timeline, selected))}>
            {words.text('inspector.go-there')}
          </Button>
        </p>
      </div>
    </>
  );
}

function BegunStep({ step }: { step: StepView }) {
  const words = useWords();
  const { view, selected } = useOpenTask();
  const moment = useMoment();
  const running = progressOf(moment, selected) === 'running';
  const { data, error, stale } = useQuery(
    'tasks.step',
    { task: view.task, stepId: step.id, moment: moment === WHOLE_TASK ? undefined : moment },
    taskChanged,
  );
  const detail = stale ? undefined : data;
  const record = detail?.records[0];

  return (
    <>
      <header>
        <div className="row">
          <h2 className="grow">{stepTitle(words, step)}</h2>
          {step.role !== 'join' && <StepActions index={selected} />}
          {!step.role && (
            <LabelStep
              name={detail?.event.name ?? step.name}
              trigger={<IconButton look="quiet" icon={Tag} label={words.text('label.open')} />}
            />
          )}
        </div>
        <p className="small muted">
          {[
            words.text('inspector.number', { number: stepNumber(selected) }),
            step.agent,
            step.role === 'placeholder'
              ? undefined
              : (detail?.event.writtenKind ?? words.text(`kind.${step.kind}`)),
            step.effect && words.text(`effect.${step.effect}`),
            stepTime(words, view.steps, selected),
            record &&
              words.text('inspector.location', {
                file: record.file.split(/[\\/]/).at(-1)!,
                line: record.line,
              }),
          ]
            .filter(Boolean)
            .join(' · ')}
        </p>
        {step.kind === 'tool' && !step.effect && !step.role && (
          <p className="small muted">
            {words.text('effect.unknown')}{' '}
            <LabelStep
              name={detail?.event.name ?? step.name}
              trigger={
                <button type="button" className="link">
                  {words.text('effect.label')}
                </button>
              }
            />
          </p>
        )}
      </header>
      {running ? (
        <div className="callout" data-tone="unstated">
          <h3>{words.text('steps.running')}</h3>
          <p>{words.text('inspector.running')}</p>
        </div>
      ) : (
        <Verdicts index={selected} />
      )}
      <StepConclusions key={taskKey(view.task)} index={selected} />
      {error && (
        <p className="callout" data-tone="danger" role="alert">
          {words.say(error)}
        </p>
      )}
      {stale && <p className="inspector-waiting muted">{words.text('inspector.reading')}</p>}
      {detail && !running && <Details index={selected} step={step} detail={detail} />}
      {detail && running && <Given index={selected} detail={detail} />}
    </>
  );
}

/** What a step was given, which is known from its start. */
function Given({ index, detail: { event } }: { index: number; detail: Detail }) {
  const words = useWords();
  return (
    <>
      {event.input !== undefined && (
        <Section title={words.text('inspector.input')}>
          <Payload value={event.input} />
        </Section>
      )}
      <Links index={index} />
    </>
  );
}

function Details({ index, step, detail }: { index: number; step: StepView; detail: Detail }) {
  const words = useWords();
  const beforeEnd = useBeforeEnd();
  const { event, records } = detail;
  if (step.role === 'placeholder' || step.role === 'join') return <Links index={index} />;
  return (
    <>
      <ReviewFacts detail={detail} />
      {(event.output !== undefined ||
        event.withheld !== undefined ||
        !(event.review ?? event.evidence)) && (
        <Section title={words.text('inspector.output')}>
          {step.status && (
            <p className="toned" data-tone="danger">
              {words.text(`inspector.${step.status}`)}
            </p>
          )}
          {event.output === undefined ? (
            <p className="muted">{words.text(`withheld.${event.withheld ?? 'absent'}`)}</p>
          ) : (
            <Payload value={event.output} />
          )}
        </Section>
      )}
      <LostDoubt step={step} detail={detail} />
      <Confidence step={step} detail={detail} />
      <Evidence detail={detail} />
      <CaseData index={index} />
      <Given index={index} detail={detail} />
      <StepFacts detail={detail} />
      {event.fields && (
        <FoldedSection title={words.text('fields.recorded')}>
          <Payload value={event.fields} />
        </FoldedSection>
      )}
      {event.extra && (
        <FoldedSection title={words.text('inspector.extra')}>
          <Payload value={event.extra} />
        </FoldedSection>
      )}
      {records.length > 0 && (
        <FoldedSection title={words.text('inspector.raw')}>
          {beforeEnd ? (
            <p className="muted">{words.text('inspector.raw-later')}</p>
          ) : (
            <ShortList items={records}>
              {({ file, line, text }) => (
                <>
                  <p className="small muted">{words.text('inspector.location', { file, line })}</p>
                  <Payload value={text} verbatim />
                </>
              )}
            </ShortList>
          )}
        </FoldedSection>
      )}
    </>
  );
}
