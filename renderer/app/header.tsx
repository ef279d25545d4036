import {
  ArrowLeft,
  ArrowRight,
  ChevronDown,
  Files,
  Keyboard,
  Search,
  Settings,
} from 'lucide-react';
import { useIsDatabase } from '../core/database.ts';
import { ProposalsMenu } from '../task/conclusions/proposals-menu.tsx';
import { DatabasePopover } from '../workspace/database/database-status.tsx';
import { LivePopover } from '../workspace/live/live-popover.tsx';
import { ReanalysisProgress } from '../workspace/settings/reanalysis.tsx';
import { Button, IconButton } from '../ui/controls.tsx';
import { Menu, MenuItem } from '../ui/menu.tsx';
import { keyCaps } from '../core/accelerators.ts';
import { runAction } from '../core/actions.ts';
import { ON_MAC } from '../core/keys.ts';
import { goBack, goForward, goTo, useNavigation, VIEW_NAMES } from '../core/navigation.ts';
import { useWords } from '../core/words.tsx';
import { WorkspaceName } from '../workspace/task-list/workspace-name.tsx';

export function Header() {
  const words = useWords();
  const isDatabase = useIsDatabase();
  const { past, route, future } = useNavigation();
  return (
    <header className="app-header">
      <div className="app-name row">
        <strong className="grow">{words.text('shell.name')}</strong>
        <IconButton
          look="quiet"
          icon={ArrowLeft}
          label={words.text('shell.back')}
          disabled={past.length === 0}
          onClick={goBack}
        />
        <IconButton
          look="quiet"
          icon={ArrowRight}
          label={words.text('shell.forward')}
          disabled={future.length === 0}
          onClick={goForward}
        />
      </div>
      <nav className="view-tabs" aria-label={words.text('shell.views')}>
        {VIEW_NAMES.map((view) => (
          <button
            key={view}
            type="button"
            aria-current={view === route.view ? 'page' : undefined}
            onClick={() => view !== route.view && goTo({ view })}
          >
            {words.text(`view.${view}`)}
          </button>
        ))}
      </nav>
      <div className="app-status row grow">
        <ReanalysisProgress />
      </div>
      <ProposalsMenu />
      <Button
        className="palette-button"
        icon={Search}
        aria-label={words.text('action.palette')}
        onClick={() => runAction('palette')}
      >
        <span className="truncate">{words.text('action.palette')}</span>
        <kbd className="small">{keyCaps('palette', ON_MAC).join(' ')}</kbd>
      </Button>
      <WorkspaceName />
      {isDatabase ? (
        <DatabasePopover />
      ) : (
        <>
          <LivePopover />
          <IconButton
            look="quiet"
            icon={Files}
            label={words.text('imports.title')}
            onClick={() => runAction('show-imports')}
          />
        </>
      )}
      <IconButton
        look="quiet"
        icon={Keyboard}
        label={words.text('shortcuts.title')}
        onClick={() => runAction('shortcuts')}
      />
      <IconButton
        look="quiet"
        icon={Settings}
        label={words.text('settings.title')}
        onClick={() => runAction('settings')}
      />
      {!isDatabase && <ImportButtons />}
    </header>
  );
}

function ImportButtons() {
  const words = useWords();
  return (
    <>
      <Button className="import-button" onClick={() => runAction('import')}>
        {words.text('imports.choose')}
      </Button>
      <Menu
        align="end"
        trigger={
          <IconButton
            className="icon-only import-more"
            icon={ChevronDown}
            label={words.text('pull.more-ways')}
          />
        }
      >
        <MenuItem onSelect={() => runAction('import')}>{words.text('pull.from-files')}</MenuItem>
        <MenuItem onSelect={() => runAction('import-from-server')}>
          {words.text('action.import-from-server')}
        </MenuItem>
      </Menu>
    </>
  );
}
