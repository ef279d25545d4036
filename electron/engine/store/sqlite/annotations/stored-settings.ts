import {
  DEFAULT_SETTINGS,
  type Settings,
  settingsSchema,
} from '../../../../../shared/model/settings/settings.ts';
import type { Workspace } from '../database/workspace.ts';

let lastRead: { text: string; settings: Settings } | undefined;

/** The same object for as long as the settings stay the same. */
export function readSettings(workspace: Workspace): Settings {
  const text = workspace.property('settings');
  if (text === undefined) return DEFAULT_SETTINGS;
  if (lastRead?.text !== text)
    lastRead = { text, settings: settingsSchema.parse(JSON.parse(text)) };
  return lastRead.settings;
}
