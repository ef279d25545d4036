import { type Action, ACTIONS } from '../../shared/api/host/actions.ts';
import { useIsDatabase } from '../core/database.ts';
import { Dialog } from '../ui/dialog.tsx';
import { keyCaps } from '../core/accelerators.ts';
import { closeDialog } from '../core/dialogs.ts';
import { ON_MAC } from '../core/keys.ts';
import { useWords } from '../core/words.tsx';

const GROUPS = ['general', 'tasks', 'replay'] as const;

/** What is not listed here is general. */
const GROUP_OF: Partial<Record<Action, (typeof GROUPS)[number]>> = {
  'find-task': 'tasks',
  find: 'tasks',
  'next-task': 'tasks',
  'previous-task': 'tasks',
  'show-graph': 'tasks',
  'show-steps': 'tasks',
  'show-compare': 'tasks',
  'show-explain': 'tasks',
  report: 'tasks',
  'next-divergence': 'tasks',
  'previous-divergence': 'tasks',
  'trace-value': 'tasks',
  'zoom-in': 'tasks',
  'zoom-out': 'tasks',
  'zoom-fit': 'tasks',
  'play-pause': 'replay',
  'step-forward': 'replay',
  'step-back': 'replay',
  'replay-start': 'replay',
  'replay-end': 'replay',
  'next-finding': 'replay',
  'previous-finding': 'replay',
  faster: 'replay',
  slower: 'replay',
};

export function ShortcutsDialog() {
  const words = useWords();
  const isDatabase = useIsDatabase();
  return (
    <Dialog title={words.text('shortcuts.title')} size="large" onClose={closeDialog}>
      <div className="shortcuts">
        {GROUPS.map((group) => (
          <section key={group} className="stack">
            <h3 className="eyebrow">{words.text(`shortcuts.${group}`)}</h3>
            <dl className="stack">
              {(Object.keys(ACTIONS) as Action[])
                .filter((action) => (GROUP_OF[action] ?? 'general') === group)
                .filter((action) => !isDatabase || !action.includes('import'))
                .map((action) => (
                  <div key={action} className="row">
                    <dt className="grow">{words.text(`action.${action}`)}</dt>
                    <dd>
                      {keyCaps(action, ON_MAC).map((cap) => (
                        <kbd key={cap}>{cap}</kbd>
                      ))}
                    </dd>
                  </div>
                ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
