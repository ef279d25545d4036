import { type ReactNode, useState } from 'react';
import type { PromptMessage } from '../../../shared/api/commands/transcript.ts';
import type { Turn } from '../../../shared/task/transcript/turn.ts';
import { formatDuration } from '../../../shared/i18n/figures.ts';
import { useQuery } from '../../core/use-query.ts';
import { Sentence, useWords } from '../../core/words.tsx';
import { useBeforeEnd } from '../common/use-moment.ts';
import { taskChanged } from '../common/task-changed.ts';
import { useOpenTask } from '../common/task-store.ts';
import { SourceLink } from './linked-text.tsx';

const LONG_MESSAGE = 1500;

function Message({
  message: { role, text, left, isNew },
  compared,
}: {
  message: PromptMessage;
  compared: boolean;
}) {
  const words = useWords();
  const marked = compared && isNew;
  const [open, setOpen] = useState(isNew && (marked || text.length < LONG_MESSAGE));
  return (
    <details
      className="prompt-message"
      data-new={marked || undefined}
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary className="small">
        <strong>{words.text(`turn.${role === 'assistant' ? 'agent' : role}`)}</strong>
        {marked && (
          <span className="tag" data-tone="accent">
            {words.text('prompt.new')}
          </span>
        )}
        {!open && <span className="muted truncate">{text.slice(0, 160)}</span>}
      </summary>
      {open && <pre>{text}</pre>}
      {open && left > 0 && (
        <p className="small muted">{words.text('prompt.cut', { count: left })}</p>
      )}
    </details>
  );
}

function Prompt({ stepId }: { stepId: string }) {
  const words = useWords();
  const task = useOpenTask((open) => open.view.task);
  const { data, error } = useQuery('transcript.prompt', { task, stepId }, taskChanged);
  if (error) return <p role="alert">{words.say(error)}</p>;
  if (!data)
    return (
      <p className="small muted">
        {words.text(data === null ? 'prompt.unrecorded' : 'inspector.reading')}
      </p>
    );
  const { messages, previous } = data;
  const values = { count: messages.length, fresh: messages.filter(({ isNew }) => isNew).length };
  return (
    <section className="prompt" aria-label={words.text('prompt.title')}>
      <p className="small muted">
        {previous === null ? (
          words.text('prompt.first', values)
        ) : (
          <Sentence
            id="prompt.compared"
            values={{ ...values, step: <SourceLink source={previous} /> }}
          />
        )}
      </p>
      {messages.map((message, index) => (
        <Message key={index} message={message} compared={previous !== null} />
      ))}
    </section>
  );
}

/** What the log says of the call behind a turn, and a model's whole prompt on request. */
export function CallFacts({ turn, children }: { turn: Turn; children: ReactNode }) {
  const { stepId, model, tokens, milliseconds } = turn;
  // A score is given afterwards.
  const scores = useBeforeEnd() ? [] : (turn.scores ?? []);
  const words = useWords();
  const [prompted, setPrompted] = useState(false);
  const isModel = model !== undefined || tokens !== undefined;
  const facts = [
    model,
    tokens !== undefined && words.text('turn.tokens', { count: tokens }),
    milliseconds && (isModel || milliseconds >= 1000) && formatDuration(words, milliseconds),
  ].filter(Boolean);
  if (facts.length + scores.length === 0 && !children) return null;
  return (
    <>
      <p className="turn-facts small muted">
        {children}
        {facts.length > 0 && <span>{facts.join(' · ')}</span>}
        {scores.map(({ name, value }, index) => (
          <span key={index} className="tag" data-tone="unstated" title={words.text('turn.score')}>
            {name} {value}
          </span>
        ))}
        {isModel && (
          <button
            type="button"
            className="link"
            aria-expanded={prompted}
            onClick={() => setPrompted(!prompted)}
          >
            {words.text('prompt.title')}
          </button>
        )}
      </p>
      {prompted && <Prompt stepId={stepId} />}
    </>
  );
}
