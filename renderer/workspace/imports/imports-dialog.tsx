import { useState } from 'react';
import { formatTime } from '../../../shared/i18n/figures.ts';
import { message } from '../../../shared/i18n/message.ts';
import { type ImportReport, isOutdated } from '../../../shared/model/imports/report.ts';
import { SHARED_NAMESPACE } from '../../../shared/model/task-ref.ts';
import { closeDialog } from '../../core/dialogs.ts';
import { setTaskFilter } from '../../core/filter-store.ts';
import { goTo } from '../../core/navigation.ts';
import { notify, notifyFailure } from '../../core/notifications.ts';
import { leaveTaskIfGone, worstTask } from '../../core/open-task.ts';
import { currentHost } from '../../core/session.ts';
import { importsChanged, useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { Button, Empty } from '../../ui/controls.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Failure } from '../../ui/error-boundary.tsx';
import { ImportReportView } from './import-report.tsx';

async function showTasks(importId: number): Promise<void> {
  closeDialog();
  setTaskFilter({ importId });
  goTo({ view: 'tasks', task: await worstTask({ importId }) });
}

async function remove({ id: importId, name }: ImportReport): Promise<void> {
  await currentHost().engine.call('imports.remove', { importId });
  notify(message('imports.removed', { name }));
  await leaveTaskIfGone();
}

export function ImportsDialog({ importId }: { importId?: number }) {
  const words = useWords();
  const { data: imports, error } = useQuery('imports.list', {}, importsChanged);
  const [chosenId, setChosenId] = useState(importId);
  const chosen = imports?.find(({ id }) => id === chosenId) ?? imports?.[0];
  return (
    <Dialog title={words.text('imports.title')} size="large" onClose={closeDialog}>
      <div className="imports">
        {error && <Failure reason={error} />}
        {imports?.length === 0 && (
          <Empty title={words.text('imports.none')} text={words.text('imports.none-text')} />
        )}
        {chosen && (
          <>
            <ul className="import-list" aria-label={words.text('imports.title')}>
              {imports?.map(({ id, name, importedAt, tasks, files }) => (
                <li key={id}>
                  <button
                    type="button"
                    aria-current={id === chosen.id}
                    title={name}
                    onClick={() => setChosenId(id)}
                  >
                    <strong className="truncate">{name}</strong>
                    <span className="small muted truncate">
                      {words.text('imports.line', {
                        time: formatTime(words, importedAt, 'short'),
                        tasks,
                      })}
                    </span>
                    {isOutdated({ files }) && (
                      <span className="small toned" data-tone="medium">
                        {words.text('report.outdated')}
                      </span>
                    )}
                  </button>
                </li>
              ))}
            </ul>
            <ChosenImport key={chosen.id} report={chosen} />
          </>
        )}
      </div>
    </Dialog>
  );
}

function ChosenImport({ report }: { report: ImportReport }) {
  const words = useWords();
  const [stage, setStage] = useState<'shown' | 'confirming' | 'removing'>('shown');
  const { id, name, namespace, importedAt } = report;
  const keep = () => setStage('shown');

  function confirm(): void {
    setStage('removing');
    remove(report).catch(notifyFailure).finally(keep);
  }

  return (
    <section className="chosen-import" aria-label={name}>
      <div className="row">
        <div className="grow">
          <h3 className="truncate">{name}</h3>
          <p className="small muted">
            {words.text(
              namespace === SHARED_NAMESPACE ? 'imports.when' : 'imports.when-and-where',
              {
                time: formatTime(words, importedAt, 'full'),
                namespace,
              },
            )}
          </p>
        </div>
        <Button
          disabled={stage === 'removing' || report.tasks === 0}
          onClick={() => void showTasks(id).catch(notifyFailure)}
        >
          {words.text('imports.show-tasks')}
        </Button>
        <Button
          look="danger"
          disabled={stage === 'removing'}
          onClick={() => setStage('confirming')}
        >
          {words.text(stage === 'removing' ? 'imports.removing' : 'imports.remove')}
        </Button>
      </div>
      <ImportReportView report={report} />
      {stage === 'confirming' && (
        <Dialog
          alert
          size="small"
          title={words.text('imports.confirm', { name })}
          description={words.text('imports.confirm-text')}
          onClose={keep}
          footer={
            <>
              <Button onClick={keep}>{words.text('shell.cancel')}</Button>
              <Button look="danger" onClick={confirm}>
                {words.text('imports.confirm-remove')}
              </Button>
            </>
          }
        />
      )}
    </section>
  );
}
