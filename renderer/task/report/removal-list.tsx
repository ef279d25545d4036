import {
  type RedactionPreview,
  unmatchedWarnings,
} from '../../../shared/export/redaction/preview.ts';
import { useWords } from '../../core/words.tsx';

export function RemovalList({ preview, stale }: { preview: RedactionPreview; stale: boolean }) {
  const words = useWords();
  const { caught } = preview;
  const warnings = unmatchedWarnings(preview).map((warning) => words.say(warning));
  return (
    <>
      {warnings.map((warning) => (
        <p key={warning} className="toned" data-tone="low">
          {warning}
        </p>
      ))}
      {caught.length + warnings.length === 0 && !stale && (
        <p className="muted">{words.text('redaction.nothing-caught')}</p>
      )}
      {caught.map(({ kind, values, places, examples }) => (
        <div key={kind}>
          <p className="row">
            <strong className="grow">{words.text(`redaction.kind.${kind}`)}</strong>
            <span className="muted">{words.text('redaction.counts', { values, places })}</span>
          </p>
          <ul>
            {examples.map(({ lead, before, after, trail }) => (
              <li key={after}>
                {lead}
                <del>{before}</del> <ins>{after}</ins>
                {trail}
              </li>
            ))}
          </ul>
        </div>
      ))}
    </>
  );
}
