import { Fragment, type ReactElement } from 'react';
import { DEFAULT_WORKSPACE_NAME, type Preferences } from '../../shared/api/host/host.ts';
import type { Language, MessageKey } from '../../shared/i18n/catalogue.ts';
import { bestLanguage } from '../../shared/i18n/language.ts';
import { type Words, wordsFor } from '../../shared/i18n/words.ts';
import { useSession } from './session.ts';

/** The preferences are missing until the host has answered, and a failure to connect needs words. */
function languageFrom({ preferences }: { preferences?: Preferences }): Language {
  const chosen = preferences?.language ?? 'system';
  if (chosen !== 'system') return chosen;
  return preferences?.systemLanguage ?? bestLanguage(navigator.languages);
}

export function useWords(): Words {
  return wordsFor(useSession(languageFrom));
}

/** What stands between two sentences: a space in English, and nothing in Chinese. */
export function Gap() {
  return useWords().text('figure.sentence-gap');
}

export function useWorkspaceName(): string {
  const words = useWords();
  const { name, sample } = useSession((session) => session.workspace);
  if (sample) return words.text('host.sample-name');
  return name === DEFAULT_WORKSPACE_NAME ? words.text('host.default-name') : name;
}

/** A catalogue sentence in which some values are links or figures. */
export function Sentence({
  id,
  values,
}: {
  id: MessageKey;
  values: Record<string, string | number | ReactElement>;
}) {
  return useWords()
    .parts<ReactElement>(id, values)
    .map((part, index) => <Fragment key={index}>{part}</Fragment>);
}
