import { RULES_VERSION } from '../../../../shared/analysis/analyse.ts';
import type { Settings } from '../../../../shared/model/settings/settings.ts';

/** Raise it when a deriver, or an importer's `assemble`, writes something else into the same schema. */
export const DERIVED_VERSION = 8;

/** The rules and the settings as text. The glossary is left out, because it changes no result. */
export function rulesStamp(settings: Settings): string {
  return JSON.stringify({ rules: RULES_VERSION, settings: { ...settings, glossary: undefined } });
}
