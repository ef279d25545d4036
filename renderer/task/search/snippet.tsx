import type { Hit } from '../../../shared/export/search-hit.ts';
import type { Snippet } from '../../../shared/task/search/matches.ts';
import { shownName } from '../../../shared/i18n/step-names.ts';
import { useWords } from '../../core/words.tsx';

const NAMED_BY_PART = new Set<Snippet['part']>(['name', 'prompt', 'note', 'ruling', 'cause']);

/** Headed by the step's name where one is given, unless the part says more. */
export function SnippetLine({ snippet, step }: { snippet: Snippet; step?: Hit['step'] }) {
  const words = useWords();
  const { part, pieces } = snippet;
  return (
    <span className="snippet small truncate">
      <span className="snippet-part">
        {step && !NAMED_BY_PART.has(part)
          ? shownName(words, step.name)
          : words.text(`search.part.${part}`)}
      </span>
      {pieces.map((piece, index) => (index % 2 ? <mark key={index}>{piece}</mark> : piece))}
    </span>
  );
}
