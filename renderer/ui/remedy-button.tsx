import type { Message } from '../../shared/i18n/message.ts';
import { type Remedy, remedyFor } from '../../shared/model/imports/remedies.ts';
import { type ImportReport, isOutdated, warnsOf } from '../../shared/model/imports/report.ts';
import type { TaskRef } from '../../shared/model/task-ref.ts';
import { closeDialog, setLiveOpen } from '../core/dialogs.ts';
import { queueImport } from '../core/import-queue.ts';
import { notifyFailure } from '../core/notifications.ts';
import { readAgain, requestFor, wasImported } from '../core/read-again.ts';
import { currentHost } from '../core/session.ts';
import { useWords } from '../core/words.tsx';
import { Button } from './controls.tsx';

/** What a message is about: an import, perhaps one of its files, or a task. */
type Subject = { report: ImportReport; fileName?: string } | { task: TaskRef };

async function importAgain(report: ImportReport, remedy: 'namespace' | 'again'): Promise<void> {
  const request = await requestFor(report);
  if (!request) return;
  closeDialog();
  const apart = report.files.filter(warnsOf('files.task-id-reused')).map(({ sha256 }) => sha256);
  queueImport(remedy === 'namespace' ? { ...request, apart } : request);
}

async function apply(remedy: Remedy, subject: Subject): Promise<void> {
  if ('task' in subject) {
    const reports = await currentHost().engine.call('imports.list', { task: subject.task });
    const report = remedy === 'again' ? reports.find(isOutdated) : reports[0];
    return report && apply(remedy, { report });
  }
  const { report, fileName } = subject;
  if (remedy === 'namespace' || remedy === 'again') return importAgain(report, remedy);
  if (remedy !== 'scale' || report.files.some(wasImported))
    return readAgain(report, fileName, remedy);
  closeDialog();
  setLiveOpen(true);
}

/** Leads to the control that puts right what the message reports, if there is one. */
export function RemedyButton({ message, ...subject }: { message: Message } & Subject) {
  const words = useWords();
  const remedy = remedyFor(message);
  if (!remedy) return null;
  return (
    <Button className="remedy" onClick={() => void apply(remedy, subject).catch(notifyFailure)}>
      {words.text(`mapping.remedy.${remedy}`)}
    </Button>
  );
}
