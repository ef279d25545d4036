import type { MessageKey } from '../../../shared/i18n/catalogue.ts';
import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';

/** For a search that found nothing: names a tool or agent that no task has, where that is why. */
export function NoMatch({ text, otherwise }: { text?: string; otherwise: MessageKey }) {
  const words = useWords();
  const { data: absent, stale } = useQuery('search.absent', text ? { text } : null);
  return absent && !stale ? words.say(absent) : words.text(otherwise);
}
