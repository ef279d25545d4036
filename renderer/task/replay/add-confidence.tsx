import { Check, Copy } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useWords } from '../../core/words.tsx';
import { Button } from '../../ui/controls.tsx';
import { snippetFor } from './confidence-snippets.ts';
import './add-confidence.css';

const COPIED_SHOWN_MS = 2000;

/** The few lines that would add confidence and evidence to a log of this format. */
export function AddConfidence({ format }: { format: string }) {
  const words = useWords();
  const { advice, code } = snippetFor(format);
  const [copying, setCopying] = useState<'done' | 'failed'>();
  const copied = copying === 'done';

  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopying(undefined), COPIED_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(code);
      setCopying('done');
    } catch {
      setCopying('failed');
    }
  }

  return (
    <section className="add-confidence" aria-label={words.text('confidence.add-title')}>
      <header>
        <div>
          <h3>{words.text('confidence.add-title')}</h3>
          <p className="small muted">{words.text(advice)}</p>
        </div>
        <Button icon={copied ? Check : Copy} aria-live="polite" onClick={() => void copy()}>
          {words.text(copied ? 'confidence.copied' : 'confidence.copy')}
        </Button>
      </header>
      <pre>{code}</pre>
      {copying === 'failed' && (
        <p className="small" role="alert">
          {words.text('confidence.copy-failed')}
        </p>
      )}
    </section>
  );
}
