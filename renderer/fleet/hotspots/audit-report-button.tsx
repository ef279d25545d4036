import { FileText } from 'lucide-react';
import { useState } from 'react';
import type { InputOf } from '../../../shared/api/commands/index.ts';
import { currentHost } from '../../core/session.ts';
import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { Button } from '../../ui/controls.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FormatChoice, LanguageChoice, SaveButton } from '../../task/report/choices.tsx';
import { DocumentPreview, PreviewPane } from '../../task/report/report-preview.tsx';
import { DOCUMENT_FORMATS, type Format, saveDocument } from '../../task/report/save-report.ts';
import '../../task/report/report.css';

type View = InputOf<'hotspots.get'>;

export function AuditReportButton({ view }: { view: View }) {
  const words = useWords();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={FileText} onClick={() => setOpen(true)}>
        {words.text('report.open')}
      </Button>
      {open && <AuditReportDialog view={view} onClose={() => setOpen(false)} />}
    </>
  );
}

function AuditReportDialog({ view, onClose }: { view: View; onClose: () => void }) {
  const words = useWords();
  const [format, setFormat] = useState<Format>('html');
  const [language, setLanguage] = useState(words.language);
  const request = { ...view, language };
  const report = useQuery('report.hotspots', request);
  const save = async () =>
    saveDocument(format, await currentHost().engine.call('report.hotspots', request));

  return (
    <Dialog
      title={words.text('audit-report.kind')}
      size="large"
      onClose={onClose}
      footer={<SaveButton format={format} save={save} />}
    >
      <div className="report-dialog">
        <div className="report-choices">
          <FormatChoice formats={DOCUMENT_FORMATS} value={format} onChange={setFormat} />
          <LanguageChoice value={language} onChange={setLanguage} />
          <p className="small muted">{words.text('audit-report.holds')}</p>
        </div>
        <PreviewPane query={report}>
          {report.data && <DocumentPreview format={format} report={report.data} />}
        </PreviewPane>
      </div>
    </Dialog>
  );
}
