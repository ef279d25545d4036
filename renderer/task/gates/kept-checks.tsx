import { Trash2 } from 'lucide-react';
import { type Check, checkName, withoutName } from '../../../shared/model/settings/check.ts';
import type { KeptCheck } from '../../../shared/api/commands/gates.ts';
import { gateMessage } from '../../../shared/task/gates/sentences.ts';
import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { openDrillDown } from '../../ui/figures.tsx';
import { IfEditable } from '../../ui/if-editable.tsx';
import { Section } from '../common/section.tsx';
import { changeSettings } from '../../core/change-settings.ts';
import { IconButton } from '../../ui/controls.tsx';
import './gates.css';

interface ListProps {
  /** Where a check can be put back in the form. */
  onTry?: (check: Check) => void;
  /** Called as a check's tasks are opened, so that a dialog can close. */
  onOpen?: () => void;
}

/** The checks in the settings, each with the tasks that break it. With none, nothing. */
export function KeptChecks(props: ListProps) {
  const words = useWords();
  const { data: kept = [], error } = useQuery('checks.kept', {});
  if (error) return <p role="alert">{words.say(error)}</p>;
  if (kept.length === 0) return null;
  return (
    <Section title={words.text('check.list')}>
      <ul className="kept-checks">
        {kept.map((each) => (
          <CheckRow key={checkName(each.check)} {...each} {...props} />
        ))}
      </ul>
    </Section>
  );
}

function CheckRow({ check, tasks, onTry, onOpen }: KeptCheck & ListProps) {
  const words = useWords();
  const name = checkName(check);
  const rule = words.say(gateMessage(check));
  const count = words.text('check.broken-in', { count: tasks ?? 0 });

  function open(): void {
    onOpen?.();
    openDrillDown({
      label: words.text('check.chip', { name }),
      drillDown: { command: 'checks.behind', input: { name } },
    });
  }
  const remove = () =>
    changeSettings(({ checks }) => ({
      checks: checks.filter((other) => checkName(other) !== name),
    }));

  return (
    <li className="row">
      <div className="grow">
        {check.name !== undefined && <strong>{check.name}</strong>}
        <p>{rule}</p>
        <p className="row small">
          {tasks ? (
            <button type="button" className="link" onClick={open}>
              {count}
            </button>
          ) : (
            <span className="muted">{tasks === null ? words.text('check.counting') : count}</span>
          )}
          {onTry && (
            <button type="button" className="link" onClick={() => onTry(withoutName(check))}>
              {words.text('check.try')}
            </button>
          )}
        </p>
      </div>
      <IfEditable>
        <IconButton
          look="quiet"
          icon={Trash2}
          label={words.text('check.remove', { name })}
          onClick={() => void remove()}
        />
      </IfEditable>
    </li>
  );
}
