import { randomUUID } from 'node:crypto';
import { basename, parse, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { reasonOf } from '../../shared/api/commands/protocol.ts';
import {
  type HostReply,
  type HostRequest,
  hostRequestSchema,
} from '../../shared/api/host/channel.ts';
import type {
  FileHandle,
  HostEvent,
  OpenWorkspace,
  Preferences,
  WorkspaceInfo,
} from '../../shared/api/host/host.ts';
import type { Language } from '../../shared/i18n/catalogue.ts';
import { message, UserError } from '../../shared/i18n/message.ts';
import { type Words, wordsFor } from '../../shared/i18n/words.ts';
import {
  isDatabaseAddress,
  readDatabaseAddress,
  workspaceAddress,
  writeDatabaseAddress,
} from '../../shared/model/imports/database.ts';
import type { ReadOptions } from '../../shared/model/imports/options.ts';
import type { ServerKey } from '../../shared/model/imports/server.ts';
import {
  defaultWorkspacePath,
  forgetLastTasks,
  lastTaskIn,
  readUserState,
  rememberLastTask,
  sampleWorkspacePath,
  updateUserState,
} from './home.ts';
import type { EngineControl, Grant, WorkspaceTarget } from './switchable-engine.ts';

const RECENT_WORKSPACES = 10;

/** What the command line asked for. */
export interface Launch {
  workspacePath?: string;
  files?: string[];
  options?: ReadOptions;
  /** For this run only: it is not remembered. */
  language?: Language;
}

export interface PageLink {
  receive(request: unknown): void;
  close(): void;
}

interface SessionOptions {
  /** Whether the next launch reopens the workspace that this one leaves open. */
  remembers: boolean;
  systemLanguage?: Language;
  onEvent?: (event: HostEvent) => void;
}

/** What the desktop and the server share: the open workspace, preferences, handles and events. */
export class HostSession {
  preferences: Preferences;
  target: WorkspaceTarget | undefined;
  private ownPath: string | undefined;
  private turns: Promise<unknown> = Promise.resolve();
  private readonly pages = new Set<(reply: HostReply) => void>();
  private readonly undelivered: HostEvent[] = [];
  private readonly engine: EngineControl;
  private readonly options: SessionOptions;

  constructor(engine: EngineControl, options: SessionOptions) {
    this.engine = engine;
    this.options = options;
    const { theme, language } = readUserState();
    this.preferences = { theme, language, systemLanguage: options.systemLanguage };
  }

  /** For menus and the system's dialogs. */
  get words(): Words {
    const { language, systemLanguage = 'en' } = this.preferences;
    return wordsFor(language === 'system' ? systemLanguage : language);
  }

  /** Opens what was asked for, else the last workspace. A refused one gives way to the sample. */
  async launch({ workspacePath, files = [], options, language }: Launch): Promise<void> {
    if (language) this.applyPreferences({ language });
    try {
      if (workspacePath) await this.openOrAskForLogin(workspacePath);
      else if (files.length > 0) await this.switchTo('own');
      else if (!this.target) await this.openLast();
      await this.offer(files, options);
    } catch (error) {
      this.report(error);
    }
    if (!this.target) await this.openSample();
  }

  /** After the engine has been restarted. */
  async reopen(): Promise<void> {
    const { target } = this;
    if (!target) return;
    try {
      await this.inTurn(() => this.engine.open(this.target ?? target));
    } catch (error) {
      this.report(error);
      this.target = undefined;
      await this.openSample();
    }
  }

  switchTo(to: 'sample' | 'own'): Promise<void> {
    return to === 'sample'
      ? this.openSample()
      : this.openOwn(this.ownPath ?? defaultWorkspacePath());
  }

  /** A file, or an address in ClickHouse. */
  async openOwn(given: string): Promise<void> {
    if (isDatabaseAddress(given)) return this.open(databaseTarget(given));
    const path = resolve(given);
    return this.open({ path, sample: path === sampleWorkspacePath() });
  }

  async openOrAskForLogin(given: string): Promise<void> {
    if (!isDatabaseAddress(given)) return this.openOwn(given);
    const target = databaseTarget(given);
    await this.open(target).catch((error: unknown) =>
      this.emit({ type: 'login', address: target.path, reason: reasonOf(error) }),
    );
  }

  private openLast(): Promise<void> {
    const {
      last_open: last,
      recent_workspaces: [latest = ''],
    } = readUserState();
    return last === 'own' && isDatabaseAddress(latest)
      ? this.openOrAskForLogin(latest)
      : this.switchTo(last);
  }

  async grant(paths: string[]): Promise<FileHandle[]> {
    const grants = paths.map((path): Grant => [randomUUID(), resolve(path)]);
    await this.engine.grant(grants);
    return grants.map(([handle, path]) => ({ handle, name: basename(path) }));
  }

  /** Hands files to the page, which imports them with progress and a report. */
  async offer(paths: string[], options?: ReadOptions): Promise<void> {
    if (paths.length > 0) this.emit({ type: 'files', files: await this.grant(paths), options });
  }

  async saveCopy(path: string): Promise<void> {
    await this.engine.backUp(this.target!.path, path);
    this.emit({ type: 'notice', notice: message('backup.done', { path: basename(path) }) });
  }

  setPreferences({ theme, language }: Partial<Preferences>): void {
    const change = { ...(theme && { theme }), ...(language && { language }) };
    updateUserState(change);
    this.applyPreferences(change);
  }

  private applyPreferences(change: Partial<Preferences>): void {
    this.preferences = { ...this.preferences, ...change };
    this.emit({ type: 'preferences', preferences: this.preferences });
  }

  report(error: unknown): void {
    this.emit({ type: 'trouble', reason: reasonOf(error) });
  }

  emit(event: HostEvent): void {
    this.options.onEvent?.(event);
    this.pages.forEach((send) => send({ type: 'event', event }));
    const toldByHello = event.type === 'workspace' || event.type === 'preferences';
    if (this.pages.size === 0 && !toldByHello) this.undelivered.push(event);
  }

  /** Only once `launch` has opened a workspace. */
  attach(send: (reply: HostReply) => void): PageLink {
    this.pages.add(send);
    send({
      type: 'hello',
      ...describe(this.target!),
      preferences: this.preferences,
      widths: readUserState().panel_widths,
    });
    for (const event of this.undelivered.splice(0)) send({ type: 'event', event });
    return {
      receive: (raw) => {
        const request = hostRequestSchema.safeParse(raw).data;
        if (!request) return;
        this.answer(request).then(
          () => send({ type: 'done', id: request.id }),
          (error) => send({ type: 'done', id: request.id, refusal: reasonOf(error) }),
        );
      },
      close: () => this.pages.delete(send),
    };
  }

  private async answer(request: HostRequest): Promise<void> {
    switch (request.type) {
      case 'switch-workspace':
        return this.switchTo(request.to);
      case 'open-database':
        return this.open(databaseTarget(request.address, request.key));
      case 'set-preferences':
        return this.setPreferences(request.preferences);
      case 'keep-width':
        return updateUserState({
          panel_widths: { ...readUserState().panel_widths, [request.panel]: request.width },
        });
      case 'keep-task':
        if (this.target && isDeepStrictEqual(request.workspace, infoOf(this.target)))
          rememberLastTask(this.target.path, request.task);
        return;
      case 'forget-tasks':
        return forgetLastTasks(request.tasks);
    }
  }

  private openSample(): Promise<void> {
    return this.open({ path: sampleWorkspacePath(), sample: true }).catch(() =>
      this.open({ path: sampleWorkspacePath(true), sample: true }),
    );
  }

  private open(target: WorkspaceTarget): Promise<void> {
    return this.inTurn(async () => {
      if (target.path === this.target?.path && !target.key) return;
      const isFile = !isDatabaseAddress(target.path);
      await this.engine.open(target).catch((error: unknown) => {
        if (!isFile) throw error;
        throw new UserError('host.workspace-refused', {
          name: basename(target.path),
          reason: reasonOf(error),
        });
      });
      this.target = target;
      if (isFile && !target.sample) this.ownPath = target.path;
      if (this.options.remembers) rememberOpen(target);
      this.emit({ type: 'workspace', ...describe(target) });
    });
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const turn = this.turns.then(work);
    this.turns = turn.catch(() => {});
    return turn;
  }
}

/** Its path is shown and remembered, so the password stands apart. */
function databaseTarget(given: string, typed?: ServerKey): WorkspaceTarget {
  const { address, key: inAddress } = readDatabaseAddress(given);
  const key = typed?.secret ? typed : inAddress;
  const path = writeDatabaseAddress({
    ...workspaceAddress(address),
    user: typed?.user || address.user,
  });
  return { path, sample: false, key };
}

function infoOf({ path, sample }: WorkspaceTarget): WorkspaceInfo {
  if (!isDatabaseAddress(path)) return { name: parse(path).name, sample };
  return { name: readDatabaseAddress(path).address.database, sample, address: path };
}

function describe(target: WorkspaceTarget): OpenWorkspace {
  return { workspace: infoOf(target), lastTask: lastTaskIn(target.path) };
}

function rememberOpen({ path, sample }: WorkspaceTarget): void {
  if (sample) return updateUserState({ last_open: 'sample' });
  const recent = [...new Set([path, ...readUserState().recent_workspaces])];
  updateUserState({ last_open: 'own', recent_workspaces: recent.slice(0, RECENT_WORKSPACES) });
}
