import { type Message, message } from '../../../shared/i18n/message.ts';
import { describeIgnored } from '../../../shared/model/imports/ignored.ts';
import {
  type FileReport,
  formatName,
  type ImportReport,
  type ImportResult,
  namesItsFile,
  noContentWarning,
  type Rejection,
} from '../../../shared/model/imports/report.ts';
import { closeDialog } from '../../core/dialogs.ts';
import { notifyFailure } from '../../core/notifications.ts';
import { readAgain, wasImported } from '../../core/read-again.ts';
import { useWords } from '../../core/words.tsx';
import { AddConfidence } from '../../task/replay/add-confidence.tsx';
import { Button } from '../../ui/controls.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { RemedyButton } from '../../ui/remedy-button.tsx';
import { ImportFigures } from './import-figures.tsx';
import { Pager, usePage } from './pager.tsx';
import { Rejections } from './rejections.tsx';

interface ReportProps {
  report: ImportReport;
  /** For an import that was not stored: all that is known of what it skipped. */
  unstored?: Rejection[];
}

export function ImportReportView({ report, unstored }: ReportProps) {
  const words = useWords();
  const { events, eventsWithConfidence, eventsWithEvidence } = report;
  const lacking =
    !unstored && events > 0 && (eventsWithConfidence === 0 || eventsWithEvidence === 0);
  const format = report.files.find(({ records }) => records > 0)?.format;
  return (
    <div className="import-report">
      {!unstored && <ImportFigures report={report} />}
      <Warnings report={report} />
      <Files files={report.files} />
      <IgnoredContent report={report} />
      {report.files.some(wasImported) && (
        <div className="row">
          <Button onClick={() => void readAgain(report).catch(notifyFailure)}>
            {words.text('mapping.read-again')}
          </Button>
        </div>
      )}
      {report.rejected > 0 && <Rejections report={report} unstored={unstored} />}
      {lacking && format && <AddConfidence format={format} />}
    </div>
  );
}

function Warnings({ report }: { report: ImportReport }) {
  const words = useWords();
  const failures = report.files.flatMap(({ name, failure }) =>
    failure ? [{ name, text: failure }] : [],
  );
  const warnings: Note[] = report.files.flatMap(({ name, warnings, outdated }) =>
    // They are about a reading that was wrong altogether.
    outdated?.key === 'guard.misread' ? [] : warnings.map((text) => ({ name, text })),
  );
  const outdated = report.files.flatMap(({ outdated: text }) => (text ? [{ text }] : []));
  const noContent = noContentWarning(report);
  if (noContent) warnings.unshift({ text: noContent });
  const tooLarge = report.tooLarge.map((text) => ({ text }));
  const count = report.warnedTasks - tooLarge.length;
  if (count > 0 && outdated.length === 0)
    warnings.unshift({ text: message('report.warned-tasks', { count }) });
  return (
    <>
      <Notes title={words.text('report.outdated')} tone="medium" notes={outdated} report={report} />
      <Notes title={words.text('report.failures')} tone="danger" notes={failures} report={report} />
      <Notes
        title={words.text('report.too-large')}
        tone="danger"
        notes={tooLarge}
        report={report}
      />
      <Notes title={words.text('report.warnings')} tone="medium" notes={warnings} report={report} />
    </>
  );
}

interface Note {
  name?: string;
  text: Message;
}

function Notes({
  title,
  tone,
  notes,
  report,
}: {
  title: string;
  tone: string;
  notes: Note[];
  report: ImportReport;
}) {
  const words = useWords();
  const page = usePage(notes.length, 8);
  if (notes.length === 0) return null;
  return (
    <section className="callout" data-tone={tone}>
      <h3>{title}</h3>
      <ul className="stack">
        {notes.slice(page.offset, page.end).map(({ name, text }, index) => (
          <li key={index}>
            {report.files.length > 1 && name !== undefined && !namesItsFile(text)
              ? words.text('report.in-file', { name, text })
              : words.say(text)}
            <RemedyButton message={text} report={report} fileName={name} />
          </li>
        ))}
      </ul>
      <Pager page={page} />
    </section>
  );
}

function IgnoredContent({ report }: { report: ImportReport }) {
  const words = useWords();
  const sentences = describeIgnored(report, words);
  if (sentences.length === 0) return null;
  return (
    <div className="small muted">
      {sentences.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </div>
  );
}

function Files({ files }: { files: FileReport[] }) {
  const words = useWords();
  const page = usePage(files.length, 10);
  return (
    <section className="stack">
      <table className="report-table" aria-label={words.text('report.files')}>
        <thead>
          <tr>
            <th>{words.text('report.file')}</th>
            <th>{words.text('files.format-heading')}</th>
            {(['report.loaded', 'report.already-stored', 'report.skipped-records'] as const).map(
              (heading) => (
                <th key={heading} className="count">
                  {words.text(heading)}
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {files.slice(page.offset, page.end).map((file, index) => (
            <tr key={index}>
              <td>{file.name}</td>
              <td className="muted format">
                {file.format && file.records > 0 && words.say(formatName(file.format))}
              </td>
              {[file.records - file.repeated, file.repeated, file.rejected].map((count, column) => (
                <td key={column} className={count === 0 ? 'count muted' : 'count'}>
                  {words.text('shell.number', { count })}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Pager page={page} />
    </section>
  );
}

export function ImportResultDialog({ result }: { result: ImportResult }) {
  const words = useWords();
  const { outcome, report, rejections } = result;
  const unreadable = outcome === 'unreadable';
  return (
    <Dialog
      title={words.text('report.title')}
      description={words.text(unreadable ? 'report.unreadable' : 'report.imported', {
        name: report.name,
        rejected: report.rejected,
      })}
      onClose={closeDialog}
      footer={
        <Button look="primary" onClick={closeDialog}>
          {words.text('shell.done')}
        </Button>
      }
    >
      <ImportReportView report={report} unstored={unreadable ? rejections : undefined} />
    </Dialog>
  );
}
