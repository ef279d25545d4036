import { FileDown } from 'lucide-react';
import { useEffect, useState } from 'react';
import { queueImport } from '../../core/import-queue.ts';
import { notifyFailure } from '../../core/notifications.ts';
import { currentHost, useSession } from '../../core/session.ts';
import { useWords } from '../../core/words.tsx';
import { Empty } from '../../ui/controls.tsx';

/** The whole window takes files. */
export function DropTarget() {
  const words = useWords();
  const sample = useSession((session) => session.workspace.sample);
  // Entering a child comes before leaving its parent, so the two are counted.
  const [depth, setDepth] = useState(0);

  useEffect(() => {
    const listening = new AbortController();
    function onFiles(
      type: 'dragenter' | 'dragover' | 'dragleave' | 'drop',
      answer?: (dragged: DataTransfer) => void,
    ) {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        answer?.(event.dataTransfer);
      };
      addEventListener(type, listener, { signal: listening.signal });
    }
    onFiles('dragenter', () => setDepth((now) => now + 1));
    onFiles('dragleave', () => setDepth((now) => Math.max(0, now - 1)));
    onFiles('dragover');
    onFiles('drop', (dragged) => {
      setDepth(0);
      currentHost()
        .acceptDropped([...dragged.files])
        .then((files) => queueImport({ files }), notifyFailure);
    });
    return () => listening.abort();
  }, []);

  if (depth === 0) return null;
  return (
    <div className="drop-target">
      <FileDown size={32} strokeWidth={1.5} aria-hidden />
      <Empty
        title={words.text('imports.drop')}
        text={words.text(sample ? 'imports.drop-apart' : 'empty.private')}
      />
    </div>
  );
}
