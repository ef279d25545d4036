import { ChevronDown } from 'lucide-react';
import type { MessageKey } from '../../../shared/i18n/catalogue.ts';
import { DeleteItems } from '../deletion/delete-items.tsx';
import { useImporting } from '../../core/import-queue.ts';
import { Button } from '../../ui/controls.tsx';
import { Menu, MenuItem } from '../../ui/menu.tsx';
import { exportFindings, exportLabels } from './export-workspace.ts';
import { currentHost, useSession } from '../../core/session.ts';
import { notifyFailure } from '../../ui/toasts.tsx';
import { useWords, useWorkspaceName } from '../../core/words.tsx';

type Destination = 'sample' | 'own';

function switchTo(to: Destination): void {
  currentHost().switchWorkspace(to).catch(notifyFailure);
}

export function SwitchWorkspace(props: { to: Destination; label: MessageKey; className: string }) {
  const words = useWords();
  const importing = useImporting();
  return (
    <button
      type="button"
      className={props.className}
      disabled={importing}
      onClick={() => switchTo(props.to)}
    >
      {words.text(props.label)}
    </button>
  );
}

export function WorkspaceName() {
  const words = useWords();
  const name = useWorkspaceName();
  const sample = useSession((session) => session.workspace.sample);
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
      <MenuItem onSelect={() => exportFindings(words)}>
        {words.text('workspace.export-findings')}
      </MenuItem>
      <MenuItem onSelect={exportLabels}>{words.text('workspace.export-labels')}</MenuItem>
      <DeleteItems />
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
