import { useLayoutEffect, useRef } from 'react';
import type { ReportDocument } from '../../../shared/export/report/document.ts';
import { reportBody } from '../../../shared/export/report/html.ts';
import { REPORT_STYLE } from '../../../shared/export/report/style.ts';

/** The window's policy allows no frame and no inline style, but a shadow root may adopt a sheet. */
export function PagePreview({ report }: { report: ReportDocument }) {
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
