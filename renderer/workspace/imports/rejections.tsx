import type { ImportReport, Rejection } from '../../../shared/model/imports/report.ts';
import { importsChanged, useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { RemedyButton } from '../../ui/remedy-button.tsx';
import { Pager, usePage } from './pager.tsx';

export function Rejections({ report, unstored }: { report: ImportReport; unstored?: Rejection[] }) {
  const words = useWords();
  const kept = unstored?.length ?? report.keptRejections;
  const page = usePage(kept, 20);
  const { data: stored = [], error } = useQuery(
    'imports.rejections',
    unstored ? null : { importId: report.id, offset: page.offset, limit: page.size },
    importsChanged,
  );
  const title = words.text('report.rejections', { count: report.rejected });
  const shown = unstored?.slice(page.offset, page.end) ?? stored;
  // One button serves every record with the same cause.
  const isFirstOfItsKind = ({ file, reason }: Rejection, index: number) =>
    shown.findIndex((other) => other.file === file && other.reason.key === reason.key) === index;
  return (
    <section>
      <div className="row">
        <h3 className="grow">{title}</h3>
        <Pager page={page} />
      </div>
      {kept < report.rejected && (
        <p className="small muted">
          {words.text('report.rejections-kept', { kept, count: report.rejected })}
        </p>
      )}
      {error && <p role="alert">{words.say(error)}</p>}
      <ul className="rejections" aria-label={title}>
        {shown.map(({ file, line, reason, excerpt }, index) => (
          <li key={index}>
            <p className="small muted">
              {words.text('report.location', { file, line: String(line) })}
            </p>
            <p>
              {words.say(reason)}
              {isFirstOfItsKind(shown[index]!, index) && (
                <RemedyButton message={reason} report={report} fileName={file} />
              )}
            </p>
            {excerpt && <pre>{excerpt}</pre>}
          </li>
        ))}
      </ul>
    </section>
  );
}
