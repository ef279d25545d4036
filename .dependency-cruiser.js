// The layout that docs/architecture.md describes. `npm run layout` checks every import against it.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/**
 * A folder's parts in order: each may import only those before it, so no folders form a cycle. `.`
 * is the folder's own files, and `*` its other folders, which may not import each other.
 */
const ORDER = {
  shared: 'base i18n model analysis task fleet drawing export api',
  'shared/base': '. *',
  'shared/model': '. imports events *',
  'shared/analysis': 'graph steps laundering data-flow claims checks rules .',
  'shared/task': 'differences transcript view search suspects replay *',
  'shared/fleet': 'counters facts common * .',
  'shared/fleet/hotspots': 'counts tools pipeline .',
  'shared/drawing': '. *',
  'shared/export': 'redaction * . excerpts',
  'shared/export/report': '. task audit',
  'shared/api': 'commands host .',
  'shared/i18n': 'en zh .',

  importers: 'read common formats sources servers .',
  'importers/read': '. bytes json text csv *',
  'importers/common': '. results confidence messages spans *',
  'importers/formats': 'opentelemetry * .',
  'importers/formats/opentelemetry': 'otlp * .',
  'importers/sources': 'guard . mapping',

  electron: 'launcher engine host main preload server mcp cli packaging dev',
  'electron/engine': 'system threads store ingest commands .',
  'electron/engine/store': '. derived *',
  'electron/engine/store/clickhouse': 'server source database annotations analysis fleet * .',
  'electron/engine/store/sqlite': 'database annotations records derived tasks imports * .',
  'electron/engine/ingest': 'files live pull',
  'electron/mcp': 'tools .',
  'electron/cli': 'terminal print options workspace fleet commands .',

  renderer: 'core ui task fleet workspace app .',
  'renderer/task': 'common search origin replay gates explain report conclusions * .',
  'renderer/fleet': 'common * .',
  'renderer/workspace': 'search deletion *',
};
const USUAL_ORDER = '* .';
const MOST_FOLDERS = 12;
const LAYERS = ['shared', 'importers', 'electron', 'renderer'];

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const path = (pattern) => ({ path: pattern });
const packages = (...names) => path(`(^|/)node_modules/(@types/)?(${names.join('|')})/`);

function orderRules(folder) {
  const folders = readdirSync(join(import.meta.dirname, folder), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);
  const order = (ORDER[folder] ?? USUAL_ORDER).split(' ');
  const rank = (part) => order.indexOf(order.includes(part) || part === '.' ? part : '*');
  const pattern = (part) => (part === '.' ? `^${folder}/[^/]+$` : `^${folder}/${part}/`);

  if (folders.length > MOST_FOLDERS)
    throw new Error(`${folder}/ has too many folders: group them.`);
  const unlisted = folders.find((name) => rank(name) < 0);
  if (unlisted) throw new Error(`${folder}/${unlisted}/ is missing from ORDER.`);

  // Files that the order does not mention may import nothing beside them, nor be imported.
  const parts = ['.', ...folders];
  const rules = parts.flatMap((part) => {
    const later = parts.filter(
      (other) => other !== part && (rank(other) >= rank(part) || rank(other) < 0),
    );
    return later.length > 0
      ? forbid('folder-order', path(pattern(part)), path(later.map(pattern)))
      : [];
  });
  return [...rules, ...folders.flatMap((name) => orderRules(`${folder}/${name}`))];
}

export default {
  forbidden: [
    ...LAYERS.flatMap(orderRules),
    forbid('layer', path('^shared/'), path('^(importers|electron|renderer|test)/')),
    forbid('layer', path('^importers/'), path('^(electron|renderer|test)/')),
    forbid('layer', path('^renderer/'), path('^(importers|electron|test)/')),
    forbid('layer', path('^electron/'), path('^(renderer|test)/')),
    forbid('layer', path('^electron/(?!engine/)'), path('^importers/')),
    forbid('layer', path('^electron/preload/'), path('^electron/(?!preload/)')),
    forbid('layer', path('^electron/(server|mcp|cli)/'), path('^electron/(main|preload)/')),
    forbid('layer', path('^electron/(?!launcher/|cli/)'), path('^electron/launcher/')),
    forbid(
      'engine-entry',
      path('^electron/(?!engine/)'),
      path('^electron/engine/(?!index\\.ts$|system/)'),
    ),
    forbid(
      'store-interfaces',
      path('^electron/engine/(commands/|ingest/|local-engine)'),
      path('^electron/engine/store/[^/]+/'),
    ),
    forbid(
      'sql-in-store',
      { pathNot: '^electron/engine/store/sqlite/' },
      packages('better-sqlite3'),
    ),
    forbid(
      'sql-in-store',
      { pathNot: '^electron/engine/store/clickhouse/' },
      packages('@clickhouse'),
    ),
    forbid('electron-in-main', { pathNot: '^electron/(main|preload|dev)/' }, packages('electron')),
    forbid('no-node', path('^(shared|renderer|electron/preload)/'), { dependencyTypes: ['core'] }),
    forbid('no-react', path('^shared/'), packages('react', 'react-dom')),
    // It runs before anything is installed.
    forbid('launcher-alone', path('^electron/launcher/'), {
      pathNot: '^electron/launcher/',
      dependencyTypesNot: ['core'],
    }),
    forbid('unresolved', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    // Imports of types count too.
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
    },
  },
};
