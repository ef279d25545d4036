import { ChevronDown } from 'lucide-react';
import { useIsDatabase } from '../../core/database.ts';
import { openDialog } from '../../core/dialogs.ts';
import { useImporting } from '../../core/import-queue.ts';
import { useSession } from '../../core/session.ts';
import { useWords, useWorkspaceName } from '../../core/words.tsx';
import { Button } from '../../ui/controls.tsx';
import { Menu, MenuItem } from '../../ui/menu.tsx';
import { switchTo, SwitchWorkspace } from '../../ui/switch-workspace.tsx';
import { DeleteItems } from '../deletion/delete-dialog.tsx';
import { exportFindings, exportLabels } from './export-workspace.ts';

export function WorkspaceName() {
  const words = useWords();
  const name = useWorkspaceName();
  const sample = useSession((session) => session.workspace.sample);
  const isDatabase = useIsDatabase();
  const importing = useImporting();
  return (
    <Menu
      align="end"
      trigger={
        <Button
          look="quiet"
          className="workspace-name"
          aria-label={words.text('workspace.named', { name })}
        >
          <span className="truncate">{name}</span>
          <ChevronDown size={13} aria-hidden />
        </Button>
      }
    >
      <MenuItem disabled={importing} onSelect={() => switchTo(sample ? 'own' : 'sample')}>
        {words.text(sample ? 'workspace.to-own' : 'workspace.to-sample')}
      </MenuItem>
      {isDatabase && (
        <MenuItem onSelect={() => switchTo('own')}>{words.text('workspace.to-own')}</MenuItem>
      )}
      <MenuItem disabled={importing} onSelect={() => openDialog({ name: 'login' })}>
        {words.text('database.open')}
      </MenuItem>
      <MenuItem onSelect={() => exportFindings(words)}>
        {words.text('workspace.export-findings')}
      </MenuItem>
      <MenuItem onSelect={exportLabels}>{words.text('workspace.export-labels')}</MenuItem>
      {!isDatabase && <DeleteItems />}
    </Menu>
  );
}

export function SampleNote() {
  const words = useWords();
  if (!useSession((session) => session.workspace.sample)) return null;
  return (
    <p className="sample-note small">
      <span className="muted truncate">{words.text('workspace.invented')}</span>
      <SwitchWorkspace to="own" label="workspace.to-own" className="link" />
    </p>
  );
}
