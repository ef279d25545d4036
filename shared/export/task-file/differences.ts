import type { AnalysedTask } from '../../analysis/analyse.ts';
import { identityOf } from '../../base/identity.ts';
import { findingKeyText } from '../../analysis/conclusions.ts';
import type { Json } from '../../base/json.ts';
import { mapGlossary, Terms } from '../../task/explain/glossary.ts';
import { settingsOfTask } from '../redaction/task-settings.ts';
import type { Glossary, Settings } from '../../model/settings/settings.ts';
import { type Message, message } from '../../i18n/message.ts';
import type { Header } from './header.ts';
import { findingKeysOf } from './write-task-file.ts';

function settingDifferences(sent: Settings, own: Settings): Message[] {
  return (Object.keys(sent) as (keyof Settings)[]).flatMap((setting) => {
    if (setting === 'glossary') return glossaryDifferences(sent.glossary, own.glossary);
    const [theirs, ours] = [sent[setting], own[setting]];
    if (identityOf(theirs as Json) === identityOf(ours as Json)) return [];
    return typeof theirs === 'object' || typeof ours === 'object'
      ? message('task-file.list-differs', { setting })
      : message('task-file.setting-differs', { setting, theirs, ours });
  });
}

/** The sender's words are in `own` too, except where the receiver had others. */
function glossaryDifferences(sent: Glossary, own: Glossary): Message[] {
  const terms = new Terms(own);
  const unused = mapGlossary(sent, (entries, kind) =>
    entries.filter(([term, meaning]) => (terms.meaningOf(kind, term) ?? meaning) !== meaning),
  );
  const count = Object.values(unused).flatMap(Object.keys).length;
  return count === 0 ? [] : [message('task-file.glossary-differs', { count })];
}

/** Where the receiver sees the task otherwise than the sender did. */
export function differencesFrom({ judged }: Header, here: AnalysedTask): Message[] {
  const settings = settingDifferences(
    settingsOfTask(judged.settings, here.steps),
    settingsOfTask(here.settings, here.steps),
  );

  const theirs = new Set(
    judged.findings.map(({ event_id: eventId, ...rest }) => findingKeyText({ eventId, ...rest })),
  );
  const ours = new Set(findingKeysOf(here).map(findingKeyText));
  const common = [...ours].filter((finding) => theirs.has(finding)).length;
  const [missing, added] = [theirs.size - common, ours.size - common];
  return missing + added === 0
    ? settings
    : [...settings, message('task-file.findings-differ', { missing, added })];
}
