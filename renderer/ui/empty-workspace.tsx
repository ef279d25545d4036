import { runAction } from '../core/actions.ts';
import { useDatabase } from '../core/database.ts';
import { chooseAndImport } from '../core/import-queue.ts';
import { useSession } from '../core/session.ts';
import { useQuery } from '../core/use-query.ts';
import { useWords } from '../core/words.tsx';
import { Button, Empty } from './controls.tsx';
import { SwitchWorkspace } from './switch-workspace.tsx';

const EXAMPLE = [
  { task_id: 't1', event_id: 'classify', confidence: 0.55 },
  { task_id: 't1', event_id: 'decide', parent_id: 'classify', confidence: 0.93 },
];

export function EmptyWorkspace() {
  const words = useWords();
  const sample = useSession((session) => session.workspace.sample);
  const { data: unlisted, stale } = useQuery('tasks.unlisted', {});
  const source = useDatabase(({ status }) => status?.source);
  if (stale) return null;
  if (source !== undefined)
    return (
      <Empty
        title={words.text('database.empty')}
        text={words.text('database.empty-why', { source })}
      />
    );
  if (unlisted)
    return (
      <Empty
        title={words.text('empty.updating')}
        text={words.text('empty.updating-why', { count: unlisted })}
      />
    );
  return (
    <div className="empty-workspace">
      <Empty title={words.text('empty.title')} text={words.text('empty.text')}>
        <pre>{EXAMPLE.map((event) => JSON.stringify(event)).join('\n')}</pre>
        <div className="row">
          <Button look="primary" onClick={chooseAndImport}>
            {words.text('empty.choose')}
          </Button>
          <Button onClick={() => runAction('import-from-server')}>
            {words.text('pull.from-server')}
          </Button>
          {!sample && <SwitchWorkspace to="sample" label="empty.samples" className="button" />}
        </div>
        <p className="small">{words.text('empty.private')}</p>
      </Empty>
    </div>
  );
}
