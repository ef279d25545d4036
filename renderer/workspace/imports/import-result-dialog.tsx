import type { ImportResult } from '../../../shared/model/imports/report.ts';
import { closeDialog } from '../../core/dialogs.ts';
import { useWords } from '../../core/words.tsx';
import { Button } from '../../ui/controls.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { ImportReportView } from './import-report.tsx';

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
