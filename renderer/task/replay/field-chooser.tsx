import { useCanEdit } from '../../core/database.ts';
import { useWords } from '../../core/words.tsx';
import { useKnown } from '../common/use-moment.ts';
import { changeSettings } from '../../core/change-settings.ts';
import { useOpenTask } from '../common/task-store.ts';
import { Button } from '../../ui/controls.tsx';
import { Popover } from '../../ui/popover.tsx';
import { showOnNodes, useNodeFields } from './node-fields.ts';

function setWatched(name: string, watched: boolean): void {
  const without = (names: string[]) => names.filter((other) => other !== name);
  void changeSettings(({ watch, unwatch }) => ({
    watch: watched ? [...without(watch), name] : without(watch),
    unwatch: watched ? without(unwatch) : [...without(unwatch), name],
  }));
}

export function FieldChooser() {
  const words = useWords();
  const anyFields = useOpenTask((task) => task.view.fields.length > 0);
  const { fields } = useKnown();
  const onNodes = useNodeFields((state) => state.names);
  const canEdit = useCanEdit();
  if (!anyFields) return null;

  return (
    <Popover
      label={words.text('fields.choose')}
      trigger={<Button>{words.text('fields.choose')}</Button>}
    >
      <div className="field-chooser stack">
        <table>
          <thead className="small muted">
            <tr>
              {(['field', 'watch', 'on-nodes'] as const).map((column) => (
                <th key={column}>{words.text(`fields.${column}`)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {fields
              .toSorted((a, b) => a.name.localeCompare(b.name))
              .map(({ name, watched }) => (
                <tr key={name}>
                  <th scope="row">{name}</th>
                  <td>
                    <input
                      type="checkbox"
                      checked={watched}
                      disabled={!canEdit}
                      aria-label={words.text('fields.watch-named', { field: name })}
                      onChange={() => setWatched(name, !watched)}
                    />
                  </td>
                  <td>
                    <input
                      type="checkbox"
                      checked={onNodes.includes(name)}
                      aria-label={words.text('fields.on-nodes-named', { field: name })}
                      onChange={(event) => showOnNodes(name, event.target.checked)}
                    />
                  </td>
                </tr>
              ))}
          </tbody>
        </table>
        <p className="small muted">{words.text('fields.watch-why')}</p>
      </div>
    </Popover>
  );
}
