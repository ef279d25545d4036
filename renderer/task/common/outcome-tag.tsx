import { useWords } from '../../core/words.tsx';

export function OutcomeTag({ correct }: { correct: boolean | null }) {
  const words = useWords();
  if (correct === null) return null;
  return (
    <span className="tag" data-tone={correct ? 'high' : 'danger'}>
      {words.text(correct ? 'outcome.right' : 'outcome.wrong')}
    </span>
  );
}
