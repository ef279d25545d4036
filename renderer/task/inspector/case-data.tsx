import { entryAt } from '../../../shared/task/view/field-history.ts';
import { useWords } from '../../core/words.tsx';
import { Section, ShortList } from '../common/section.tsx';
import { PickableGist } from '../origin/pickable.tsx';
import { useKnown } from '../common/use-moment.ts';

/** The case's data as it stood at a step, with what that step changed listed first. */
export function CaseData({ index }: { index: number }) {
  const words = useWords();
  const fields = useKnown().fields;
  const rows = fields
    .map((history) => ({ history, entry: entryAt(history, index) }))
    .filter(({ entry }) => entry >= 0)
    .map(({ history: { name, steps, values }, entry }) => ({
      name,
      value: values[entry] ?? null,
      before: values[entry - 1],
      // A drop always follows a value.
      beforeDrop: values[entry - 2],
      here: steps[entry] === index,
    }))
    .sort((a, b) => Number(b.here) - Number(a.here));
  if (rows.length === 0) return null;

  return (
    <Section title={words.text('fields.title')}>
      <ShortList items={rows}>
        {({ name, value, before, beforeDrop, here }) => (
          <div className="case-field">
            <span className="muted">{name}</span>
            <span>
              {value !== null ? (
                <PickableGist gist={value} />
              ) : here ? (
                <s>{before}</s>
              ) : (
                <em className="muted">{words.text('fields.dropped')}</em>
              )}{' '}
              {here && typeof before === 'string' && (
                <span className="tag" data-tone="low">
                  {value === null
                    ? words.text('fields.dropped-here')
                    : words.text('fields.was', { value: before })}
                </span>
              )}
              {here && before === null && (
                <span className="tag" data-tone={value === beforeDrop ? undefined : 'low'}>
                  {value === beforeDrop
                    ? words.text('fields.restored-here')
                    : words.text('fields.set-again', { value: beforeDrop! })}
                </span>
              )}
              {here && before === undefined && (
                <span className="tag">{words.text('fields.new-here')}</span>
              )}
            </span>
          </div>
        )}
      </ShortList>
    </Section>
  );
}
