import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { InputOf } from '../../../shared/api/commands/index.ts';
import { excerptOf } from '../../../shared/base/json.ts';
import type { ReportDocument } from '../../../shared/export/report/document.ts';
import { reportBody } from '../../../shared/export/report/html.ts';
import { writeMarkdown } from '../../../shared/export/report/markdown.ts';
import { REPORT_STYLE } from '../../../shared/export/report/style.ts';
import { type QueryState, useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { taskOrItemChanged } from '../common/task-changed.ts';
import { type Format, isPicture, svgAddress } from './save-report.ts';

/** The window's policy allows no frame and no inline style, but a shadow root may adopt a sheet. */
function PagePreview({ report }: { report: ReportDocument }) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = host.current!.shadowRoot ?? host.current!.attachShadow({ mode: 'open' });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(REPORT_STYLE);
    root.adoptedStyleSheets = [sheet];
    // reportBody escapes all text.
    root.innerHTML = reportBody(report);
  }, [report]);
  return <div ref={host} className="report-page" />;
}

const LONGEST_FILE_SHOWN = 100_000;

export function ReportPreview({
  format,
  request,
}: {
  format: Format;
  request: InputOf<'report.task'>;
}) {
  const words = useWords();
  const { task, redaction } = request;
  const isPage = format !== 'task' && !isPicture(format);
  const page = useQuery('report.task', isPage ? request : null, taskOrItemChanged);
  const graph = useQuery('report.graph', isPicture(format) ? request : null, taskOrItemChanged);
  const file = useQuery(
    'taskFile.write',
    format === 'task' ? { task, redaction } : null,
    taskOrItemChanged,
  );
  return (
    <PreviewPane query={isPage ? page : format === 'task' ? file : graph}>
      {graph.data && (
        <img
          src={svgAddress(graph.data.svg)}
          alt={words.text('report.graph-label', { task: graph.data.title })}
        />
      )}
      {page.data && <DocumentPreview format={format} report={page.data} />}
      {file.data && (
        <pre>{excerptOf(file.data.content.replaceAll('\n', '\n\n'), LONGEST_FILE_SHOWN)}</pre>
      )}
    </PreviewPane>
  );
}

export function DocumentPreview({ format, report }: { format: Format; report: ReportDocument }) {
  return format === 'md' ? <pre>{writeMarkdown(report)}</pre> : <PagePreview report={report} />;
}

export function PreviewPane({
  query: { data, error, stale },
  children,
}: {
  query: QueryState<object>;
  children: ReactNode;
}) {
  const words = useWords();
  return (
    <section
      className="report-preview"
      aria-label={words.text('report.preview')}
      aria-busy={stale}
      tabIndex={0}
    >
      {error && <p role="alert">{words.say(error)}</p>}
      {!data && !error && <p className="muted">{words.text('report.preparing')}</p>}
      {children}
    </section>
  );
}
