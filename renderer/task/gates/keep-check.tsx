import { CheckIcon } from 'lucide-react';
import {
  type Check,
  checkName,
  checkSchema,
  sameCheck,
} from '../../../shared/model/settings/check.ts';
import { useCanEdit } from '../../core/database.ts';
import { useDraft } from '../../core/drafts.ts';
import { settingsChanged, useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { changeSettings } from '../../core/change-settings.ts';
import { Button } from '../../ui/controls.tsx';

/** Adds the check in the form to the settings. */
export function KeepCheck({ draft }: { draft: Check }) {
  const words = useWords();
  const [name = '', setName] = useDraft<string>('check-name');
  const kept = useQuery('settings.get', {}, settingsChanged).data?.checks;
  const check = checkSchema.safeParse({ ...draft, ...(name.trim() && { name }) }).data;
  const canEdit = useCanEdit();
  if (!kept || !check || !canEdit) return null;

  const isKept = kept.some((other) => sameCheck(other, check));
  const hasName = (other: Check) => checkName(other) === checkName(check);
  const isTaken = !isKept && kept.some(hasName);
  const keep = () =>
    changeSettings(({ checks }) => ({
      checks: checks.some(hasName) ? checks : [...checks, check],
    })).then((isSaved) => isSaved && setName(undefined));

  return (
    <form
      className="check-keep"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isKept && !isTaken) void keep();
      }}
    >
      <div className="row">
        {!isKept && (
          <input
            className="field grow"
            aria-label={words.text('check.name')}
            placeholder={words.text('check.name')}
            aria-invalid={isTaken}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        )}
        {/* One button in both states, so that the keyboard's focus stays on it. */}
        <Button
          type="submit"
          look={isKept ? 'quiet' : 'primary'}
          icon={isKept ? CheckIcon : undefined}
          aria-disabled={isKept}
          disabled={isTaken}
        >
          {words.text(isKept ? 'check.kept' : 'check.keep')}
        </Button>
      </div>
      {isTaken ? (
        <p className="small toned" data-tone="danger" role="alert">
          {words.text('check.name-taken')}
        </p>
      ) : (
        !isKept && <p className="small muted">{words.text('check.keep-help')}</p>
      )}
    </form>
  );
}
