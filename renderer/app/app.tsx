import { useEffect, useLayoutEffect } from 'react';
import { LANGUAGE_TAGS } from '../../shared/i18n/language.ts';
import { useAction } from '../core/actions.ts';
import { useIsDatabase } from '../core/database.ts';
import { openDialog, useDialogs } from '../core/dialogs.ts';
import { chooseAndImport } from '../core/import-queue.ts';
import { goBack, goForward, useNavigation } from '../core/navigation.ts';
import { useSession } from '../core/session.ts';
import { useWords, useWorkspaceName } from '../core/words.tsx';
import { undoOrRedo } from '../task/conclusions/edits.ts';
import { ErrorBoundary } from '../ui/error-boundary.tsx';
import { Toasts } from '../ui/toasts.tsx';
import { DatabaseBanner } from '../workspace/database/database-status.tsx';
import { LoginDialog } from '../workspace/database/login-dialog.tsx';
import { DeleteDialog } from '../workspace/deletion/delete-dialog.tsx';
import { DropTarget } from '../workspace/imports/drop-target.tsx';
import { ImportProgress } from '../workspace/imports/import-progress.tsx';
import { ImportResultDialog } from '../workspace/imports/import-report.tsx';
import { ImportsDialog } from '../workspace/imports/imports-dialog.tsx';
import { MappingDialog } from '../workspace/mapping/mapping-dialog.tsx';
import { usePastedAddress } from '../workspace/pull/pasted-address.ts';
import { PullDialog } from '../workspace/pull/pull-dialog.tsx';
import { Palette } from '../workspace/search/palette.tsx';
import { SettingsDialog } from '../workspace/settings/settings-dialog.tsx';
import { Header } from './header.tsx';
import { ShortcutsDialog } from './shortcuts-dialog.tsx';
import { SCREENS } from './views.ts';
import './app.css';

export function App() {
  const view = useNavigation(({ route }) => route.view);
  const serial = useSession((session) => session.workspaceSerial);
  const theme = useSession((session) => session.preferences.theme);
  const { language } = useWords();
  const isDatabase = useIsDatabase();
  const Screen = SCREENS[view];

  useAction('back', goBack);
  useAction('forward', goForward);
  useAction('undo', () => undoOrRedo('undo'));
  useAction('redo', () => undoOrRedo('redo'));
  useAction('settings', () => openDialog({ name: 'settings' }));
  useAction('shortcuts', () => openDialog({ name: 'shortcuts' }));
  useAction('palette', () => openDialog({ name: 'palette' }));
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  useLayoutEffect(() => {
    document.documentElement.lang = LANGUAGE_TAGS[language];
  }, [language]);

  return (
    <div className="app">
      <WindowTitle />
      <Header />
      <DatabaseBanner />
      <main>
        <ErrorBoundary key={serial} subject={view}>
          <Screen />
        </ErrorBoundary>
      </main>
      <div className="notices stack">
        <Toasts />
        <ImportProgress />
      </div>
      <CurrentDialog />
      {!isDatabase && <WaysToImport />}
    </div>
  );
}

function WaysToImport() {
  useAction('import', chooseAndImport);
  useAction('import-from-server', () => openDialog({ name: 'pull' }));
  useAction('show-imports', () => openDialog({ name: 'imports' }));
  usePastedAddress();
  return <DropTarget />;
}

function WindowTitle() {
  const words = useWords();
  const workspace = useWorkspaceName();
  const task = useNavigation(({ route }) => route.task?.id);
  useEffect(() => {
    document.title =
      task === undefined
        ? words.text('shell.title', { workspace })
        : words.text('shell.title-with-task', { workspace, task });
  }, [words, workspace, task]);
  return null;
}

function CurrentDialog() {
  const dialog = useDialogs(({ queue }) => queue[0]);
  switch (dialog?.name) {
    case 'settings':
      return <SettingsDialog />;
    case 'shortcuts':
      return <ShortcutsDialog />;
    case 'palette':
      return <Palette />;
    case 'delete':
      return <DeleteDialog scope={dialog.scope} />;
    case 'imports':
      return <ImportsDialog importId={dialog.importId} />;
    case 'pull':
      return <PullDialog address={dialog.address} opens={dialog.opens} />;
    case 'login':
      return <LoginDialog address={dialog.address} reason={dialog.reason} />;
    case 'mapping':
      return <MappingDialog key={dialog.rereading.file.files[0]} rereading={dialog.rereading} />;
    case 'import-result':
      return <ImportResultDialog key={dialog.result.report.importedAt} result={dialog.result} />;
    case undefined:
      return null;
  }
}
