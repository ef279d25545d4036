import { useState } from 'react';
import { useAction } from '../../core/actions.ts';
import { useWords } from '../../core/words.tsx';
import { Button } from '../../ui/controls.tsx';
import { ReportDialog } from './report-dialog.tsx';

export function ReportButton() {
  const words = useWords();
  const [open, setOpen] = useState(false);
  useAction('report', () => setOpen(true));
  return (
    <>
      <Button className="report-button" onClick={() => setOpen(true)}>
        {words.text('report.open')}
      </Button>
      {open && <ReportDialog onClose={() => setOpen(false)} />}
    </>
  );
}
