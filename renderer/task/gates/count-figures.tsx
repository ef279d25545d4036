import { formatPercent, joinSentences } from '../../../shared/i18n/figures.ts';
import type { Gate, Group, GateCounts } from '../../../shared/task/gates/gate.ts';
import { gateMessage, loadMessages } from '../../../shared/task/gates/sentences.ts';
import { listOnly } from '../../core/filter-store.ts';
import { notifyFailure } from '../../core/notifications.ts';
import { currentHost } from '../../core/session.ts';
import { Sentence, useWords } from '../../core/words.tsx';

interface Counted {
  gate: Gate;
  tally: GateCounts;
}

/** A number of tasks that lists them when it is pressed. */
function Count({ gate, tally, group }: Counted & { group: Group }) {
  const words = useWords();
  const count = tally.tasks[group];
  const text = words.text('gate.count', { count });
  if (count === 0) return text;
  const label = words.text(`gate.group.${group}`);
  const chip = words.text('gate.chip', { label, gate: gateMessage(gate) });
  const purpose = words.text('gate.open', { label, count });
  const drillDown = { command: 'gates.tasks', input: { gate, group } } as const;
  const list = () =>
    currentHost()
      .engine.call(drillDown.command, drillDown.input)
      .then((tasks) => listOnly(chip, tasks, drillDown), notifyFailure);
  return (
    <button
      type="button"
      className="link"
      aria-label={purpose}
      title={purpose}
      onClick={() => void list()}
    >
      {text}
    </button>
  );
}

function Share({
  part,
  whole,
  tone,
  ...tallied
}: Counted & { part: Group; whole: Group; tone?: string }) {
  const words = useWords();
  const { tasks } = tallied.tally;
  const share = tasks[whole] === 0 ? undefined : tasks[part] / tasks[whole];
  return (
    <li data-tone={tone}>
      <span>{words.text(`gate.group.${part}`)}</span>
      <span>
        <Sentence
          id="gate.of"
          values={{
            part: <Count {...tallied} group={part} />,
            whole: <Count {...tallied} group={whole} />,
          }}
        />
      </span>
      <span className="muted">{share === undefined ? '–' : formatPercent(words, share)}</span>
      {tone && share !== undefined && (
        <span className="bar-track">
          <span className="bar" style={{ width: `${share * 100}%` }} />
        </span>
      )}
    </li>
  );
}

export function CountFigures(tallied: Counted) {
  const words = useWords();
  const { tasks } = tallied.tally;
  return (
    <>
      <ul className="gate-shares">
        <Share {...tallied} part="wrongHeld" whole="wrongJudged" tone="high" />
        <Share {...tallied} part="rightHeld" whole="rightJudged" tone="low" />
        <Share {...tallied} part="unknownHeld" whole="unknownJudged" />
        {tasks.late > 0 && <Share {...tallied} part="late" whole="judged" />}
        <Share {...tallied} part="held" whole="judged" />
        <Share {...tallied} part="unjudged" whole="all" />
        {tasks.wrongUnjudged > 0 && <Share {...tallied} part="wrongUnjudged" whole="wrong" />}
      </ul>
      <p>{joinSentences(words, loadMessages(tallied.tally).map(words.say))}</p>
      {tasks.unknown === tasks.all && (
        <p className="small muted">{words.text('gate.no-outcomes')}</p>
      )}
      {tasks.unjudged > 0 && <p className="small muted">{words.text('gate.unjudged-why')}</p>}
    </>
  );
}
