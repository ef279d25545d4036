import { useCallback, useState } from 'react';
import type { FileShape } from '../../../shared/api/commands/mapping.ts';
import { withoutAbsent } from '../../../shared/model/events/values.ts';
import type { ReadOptions } from '../../../shared/model/imports/options.ts';
import { formatName } from '../../../shared/model/imports/report.ts';
import { closeDialog } from '../../core/dialogs.ts';
import { queueImport } from '../../core/import-queue.ts';
import { notifyFailure } from '../../core/notifications.ts';
import type { Rereading } from '../../core/read-again.ts';
import { currentHost } from '../../core/session.ts';
import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { Button } from '../../ui/controls.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { KeyFields } from './key-fields.tsx';
import { OptionFields, TextField, Tick } from './option-fields.tsx';
import { PreviewPane } from './preview-pane.tsx';
import './mapping.css';

const never = () => false;

function firstOptions({ saved, guess, columns }: FileShape, given: ReadOptions = {}): ReadOptions {
  // What was saved may be for a similar file, with a column under another name.
  const guesses = new Map(Object.entries(guess));
  const map = Object.entries(saved?.map ?? guess).map(
    ([key, path]) =>
      [
        key,
        columns.some((column) => column.path === path) ? path : (guesses.get(key) ?? path),
      ] as const,
  );
  return { ...saved, map: Object.fromEntries(map), ...given };
}

export function MappingDialog({ rereading }: { rereading: Rereading }) {
  const { request, file, shape, remedy } = rereading;
  const words = useWords();
  const [options, setOptions] = useState(() => firstOptions(shape, request.options));
  const [namespace, setNamespace] = useState(request.namespace ?? '');
  const [remember, setRemember] = useState(shape.mappable || shape.saved !== undefined);
  const preview = useQuery('mapping.preview', { ...file, options }, never);
  const { encoding } = options;
  const recoded = useQuery('mapping.shape', encoding ? { ...file, encoding } : null, never).data;
  const focusRemedy = useCallback(
    (form: HTMLElement | null) => {
      // After the dialog has taken the focus for itself.
      const field = form?.querySelector<HTMLElement>(`[data-remedy='${remedy}'] select`);
      if (field) setTimeout(() => field.focus());
    },
    [remedy],
  );
  const change = (changed: ReadOptions) => setOptions(withoutAbsent({ ...options, ...changed }));

  async function confirm(): Promise<void> {
    closeDialog();
    // The next file of this shape may well have been saved by another program.
    const { encoding: _encoding, ...lasting } = options;
    if (remember || shape.saved)
      await currentHost().engine.call('mapping.save', {
        ...file,
        options: remember ? lasting : null,
      });
    const apart = namespace === (request.namespace ?? '') ? request.apart : undefined;
    queueImport({ ...request, options, apart, namespace: namespace.trim() });
  }

  return (
    <Dialog
      size="large"
      title={words.text('mapping.title', { name: shape.name })}
      description={
        shape.mappable
          ? words.text('mapping.description')
          : words.text('mapping.description-known', { format: formatName(shape.format) })
      }
      onClose={closeDialog}
      footer={
        <>
          <Tick label={words.text('mapping.remember')} checked={remember} onChange={setRemember} />
          <Button onClick={closeDialog}>{words.text('shell.cancel')}</Button>
          <Button
            look="primary"
            disabled={!preview.data?.view}
            onClick={() => void confirm().catch(notifyFailure)}
          >
            {words.text(request.replaces ? 'mapping.replace' : 'mapping.import')}
          </Button>
        </>
      }
    >
      <div className="mapping">
        <div className="mapping-form" ref={focusRemedy}>
          {shape.mappable && (
            <KeyFields
              shape={(encoding && recoded) || shape}
              map={options.map ?? {}}
              onChange={(map) => change({ map })}
            />
          )}
          <OptionFields mappable={shape.mappable} options={options} onChange={change} />
          <section className="mapping-fields">
            <h3 className="eyebrow">{words.text('mapping.workspace')}</h3>
            <TextField
              label={words.text('mapping.namespace')}
              hint={words.text('mapping.namespace-hint')}
              value={namespace}
              onChange={setNamespace}
            />
          </section>
        </div>
        <PreviewPane preview={preview} />
      </div>
    </Dialog>
  );
}
