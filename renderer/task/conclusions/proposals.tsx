import { Bot } from 'lucide-react';
import type { SingleEdit } from '../../../shared/analysis/conclusion-edit.ts';
import type { Words } from '../../../shared/i18n/words.ts';
import type { TaskRef } from '../../../shared/model/task-ref.ts';
import { stepNumber } from '../../../shared/task/view/step-words.ts';
import type {
  ProposalWithSteps,
  TaskConclusions,
  WithStep,
} from '../../../shared/task/view/task-conclusions.ts';
import { Sentence, useWords } from '../../core/words.tsx';
import { Button } from '../../ui/controls.tsx';
import { IfEditable } from '../../ui/if-editable.tsx';
import { NumberedLink, StepNamed } from '../common/step-link.tsx';
import { saveEdit } from './edits.ts';
import { NoteDate } from './notes.tsx';
import './proposals.css';

/** Its evidence and its author are part of the text, so that they go into every report and export. */
function acceptedText(words: Words, { text, quotations, client }: ProposalWithSteps): string {
  const cited = quotations.flatMap(({ step, text: quote }) =>
    step
      ? words.text('proposal.accepted-quotation', { number: stepNumber(step.place), quote })
      : [],
  );
  const author = words.text('proposal.accepted-from', { named: String(client !== ''), client });
  return [text, cited.join('\n'), author].filter(Boolean).join('\n\n');
}

const removal = ({ id }: ProposalWithSteps): SingleEdit => ({
  kind: 'proposal',
  id,
  proposal: null,
});

function accept(words: Words, task: TaskRef, proposal: ProposalWithSteps): void {
  const { id, kind, eventId, writtenAt } = proposal;
  const text = acceptedText(words, proposal);
  const own: SingleEdit =
    kind === 'root-cause' && eventId !== null
      ? { kind, rootCause: { eventId, explanation: text } }
      : { kind: 'note', note: { id: `${id}-${writtenAt}`, eventId, text, writtenAt } };
  saveEdit(task, { kind: 'several', edits: [removal(proposal), own] }, 'edit.proposal-accepted');
}

function Place(entry: WithStep & { eventId: string | null }) {
  return entry.step ? <NumberedLink step={entry.step.place} /> : <StepNamed {...entry} />;
}

interface ProposalsProps {
  task: TaskRef;
  conclusions: TaskConclusions;
  /** A step's id. Without it, all of the task's. */
  on?: string;
}

/** What a model has written, and nobody has yet accepted. The root cause comes first. */
export function Proposals({ task, conclusions: { proposals, rootCause }, on }: ProposalsProps) {
  const words = useWords();
  const shown = proposals
    .filter(({ eventId }) => on === undefined || eventId === on)
    .sort((a, b) => Number(a.kind === 'note') - Number(b.kind === 'note'));

  return shown.map((proposal) => {
    const { id, kind, text, quotations, client, writtenAt } = proposal;
    const action = kind === 'note' ? 'keep' : rootCause ? 'replace' : 'accept';
    return (
      <div key={id} className="proposal" role="group" aria-label={words.text(`proposal.${kind}`)}>
        <h4>
          <Bot size={14} aria-hidden />
          <span>
            {on === undefined ? (
              <Sentence id={`proposal.${kind}-at`} values={{ step: <Place {...proposal} /> }} />
            ) : (
              words.text(`proposal.${kind}`)
            )}
          </span>
        </h4>
        <p className="proposal-text">{text}</p>
        {quotations.map((quotation, index) => (
          <blockquote key={index} className="small">
            <Place {...quotation} /> {quotation.text}
          </blockquote>
        ))}
        {quotations.length > 0 && <p className="small muted">{words.text('proposal.checked')}</p>}
        <div className="ruling-buttons">
          <IfEditable>
            <Button onClick={() => accept(words, task, proposal)}>
              {words.text(`proposal.${action}`)}
            </Button>
            <Button onClick={() => saveEdit(task, removal(proposal), 'edit.proposal-discarded')}>
              {words.text('proposal.discard')}
            </Button>
          </IfEditable>
          <span className="proposal-source small muted truncate">
            {client && `${client} · `}
            <NoteDate time={writtenAt} />
          </span>
        </div>
      </div>
    );
  });
}
