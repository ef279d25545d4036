import { useState } from 'react';
import { create } from 'zustand';
import { gistOf } from '../../../shared/base/text.ts';
import { NO_REDACTION, type Redaction } from '../../../shared/export/redaction/redaction.ts';
import { type Edition, EDITIONS } from '../../../shared/export/report/task/context.ts';
import type { Language } from '../../../shared/i18n/catalogue.ts';
import { taskTitle } from '../../../shared/task/view/summary.ts';
import { useAction } from '../../core/actions.ts';
import { useWords } from '../../core/words.tsx';
import { Button, Segmented } from '../../ui/controls.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useOpenTask } from '../common/task-store.ts';
import { useExplainedStep } from '../explain/explain-view.tsx';
import { Choice, FormatChoice, LanguageChoice, SaveButton } from './choices.tsx';
import { RedactionOptions } from './redaction-options.tsx';
import { ReportPreview } from './report-preview.tsx';
import { type Format, FORMATS, saveReport } from './save-report.ts';
import './report.css';

interface Choices {
  format: Format;
  edition: Edition;
  /** Without it, the window's. */
  language?: Language;
  redaction: Redaction;
}

/** They outlast the dialog, so that a second report is not sent out unredacted by oversight. */
const useChoices = create<Choices>(() => ({
  format: 'html',
  edition: 'expert',
  redaction: NO_REDACTION,
}));

function ReportDialog({ onClose }: { onClose: () => void }) {
  const words = useWords();
  const task = useOpenTask((open) => open.view.task);
  const title = useOpenTask(({ view }) => taskTitle(view.task.id, view.request));
  const { format, edition, language = words.language, redaction } = useChoices();
  const request = { task, edition, language, redaction, stepId: useExplainedStep() };

  return (
    <Dialog
      title={words.text('report.dialog', { task: gistOf(title) })}
      size="large"
      onClose={onClose}
      footer={<SaveButton format={format} save={() => saveReport(format, request)} />}
    >
      <div className="report-dialog">
        <div className="report-choices">
          <FormatChoice
            formats={FORMATS}
            value={format}
            onChange={(format) => useChoices.setState({ format })}
          />
          {format !== 'task' && (
            <>
              <Choice
                title={words.text('report.edition')}
                about={words.text(`report.about.${edition}`)}
              >
                <Segmented
                  label={words.text('report.edition')}
                  value={edition}
                  onChange={(edition) => useChoices.setState({ edition })}
                  options={EDITIONS.map((value) => ({
                    value,
                    label: words.text(`report.edition.${value}`),
                  }))}
                />
              </Choice>
              <LanguageChoice
                value={language}
                onChange={(language) => useChoices.setState({ language })}
              />
            </>
          )}
          <RedactionOptions
            value={redaction}
            onChange={(redaction) => useChoices.setState({ redaction })}
          />
        </div>
        <ReportPreview format={format} request={request} />
      </div>
    </Dialog>
  );
}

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
