import { Check, EyeOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { entryOf, isBlank } from '../../../shared/analysis/conclusion-edit.ts';
import { type FindingKey, findingKeyText } from '../../../shared/analysis/conclusions.ts';
import type { MessageKey } from '../../../shared/i18n/catalogue.ts';
import type { Ruling } from '../../../shared/model/ruling.ts';
import { taskKey } from '../../../shared/model/task-ref.ts';
import { useDraft } from '../../core/drafts.ts';
import { useWords } from '../../core/words.tsx';
import { Button } from '../../ui/controls.tsx';
import { IfEditable } from '../../ui/if-editable.tsx';
import { useOpenTask } from '../common/task-store.ts';
import { AuthorOf } from './authorship.tsx';
import { saveEdit } from './edits.ts';
import './conclusions.css';

/** A finding's ruling, or the means to give one. `children` are further buttons. */
export function RulingControls({
  finding,
  ruling,
  children,
}: {
  finding: FindingKey;
  ruling?: Ruling;
  children?: ReactNode;
}) {
  const words = useWords();
  const task = useOpenTask(({ view }) => view.task);
  const [draft, setDraft] = useDraft<Ruling>('ruling', taskKey(task), findingKeyText(finding));
  // A draft that the user comes back to must not take the keys that step through the task.
  const [begunHere, setBegunHere] = useState(false);
  const begin = (next: Ruling) => {
    setBegunHere(true);
    setDraft(next);
  };
  const rule = (next: Ruling | null, said: MessageKey) => {
    setDraft(undefined);
    saveEdit(task, { kind: 'ruling', finding, ruling: next }, said);
  };

  if (draft)
    return (
      <form
        className="ruling ruling-buttons"
        onSubmit={(event) => {
          event.preventDefault();
          const reason = draft.reason.trim();
          rule({ ...draft, reason }, ruling ? 'edit.reason-saved' : 'edit.dismissed');
        }}
        onKeyDown={({ key, nativeEvent }) => {
          if (key === 'Escape' && !nativeEvent.isComposing) setDraft(undefined);
        }}
      >
        <input
          className="field"
          autoFocus={begunHere}
          aria-label={words.text('ruling.reason')}
          placeholder={words.text(`ruling.prompt-${draft.verdict}`)}
          value={draft.reason}
          onChange={({ target }) => setDraft({ ...draft, reason: target.value })}
        />
        <Button
          type="submit"
          look="primary"
          disabled={draft.verdict === 'dismissed' && isBlank(draft.reason)}
        >
          {words.text(ruling ? 'ruling.save' : 'ruling.submit')}
        </Button>
        <Button onClick={() => setDraft(undefined)}>{words.text('ruling.cancel')}</Button>
      </form>
    );

  const Icon = ruling?.verdict === 'dismissed' ? EyeOff : Check;
  return (
    <div className="ruling">
      {ruling && (
        <p className="ruling-given">
          <strong>
            <Icon size={13} aria-hidden /> {words.text(`ruling.${ruling.verdict}`)}
          </strong>{' '}
          {ruling.reason}
        </p>
      )}
      {ruling && <AuthorOf entry={entryOf({ kind: 'ruling', finding, ruling })} />}
      <IfEditable>
        <div className="ruling-buttons" data-ruled={ruling && ''}>
          <Button
            onClick={() =>
              ruling ? begin(ruling) : rule({ verdict: 'confirmed', reason: '' }, 'edit.confirmed')
            }
          >
            {words.text(
              ruling ? `ruling.${ruling.reason ? 'edit' : 'add'}-reason` : 'ruling.confirm',
            )}
          </Button>
          <Button
            onClick={() =>
              ruling ? rule(null, 'edit.withdrawn') : begin({ verdict: 'dismissed', reason: '' })
            }
          >
            {words.text(ruling ? 'ruling.withdraw' : 'ruling.dismiss')}
          </Button>
          {children}
        </div>
      </IfEditable>
    </div>
  );
}
