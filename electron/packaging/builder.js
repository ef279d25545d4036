// electron-builder's settings, for `npm run package`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const testRuntime = process.env.ELECTRON_OVERRIDE_DIST_PATH;

/**
 * Whole for each system, since the builder reads a list of exclusions alone as "everything else".
 * @param {NodeJS.Platform} platform
 */
const filesFor = (platform) => [
  'dist/**',
  'assets/icon.png',
  'assets/samples/*.jsonl',
  '!dist/{.built,cli.js,engine.js}',
  // What only compiling better-sqlite3 needs, and its binaries for other machines.
  '!node_modules/node-addon-api/**',
  '!node_modules/better-sqlite3/{deps,src}/**',
  `!node_modules/better-sqlite3/prebuilds/!(${platform}-\${arch}).node`,
  '!node_modules/@napi-rs/keyring-*-musl/**',
];

/**
 * A runtime that is not Electron's own release makes a folder to test, and nothing to hand out.
 * @param {string} folder
 * @returns {import('electron-builder').Configuration}
 */
const onTestRuntime = (folder) => ({
  electronDist: folder,
  electronVersion: readFileSync(join(folder, 'version'), 'utf8').trim(),
  directories: { output: 'release/test-only', buildResources: 'assets' },
  beforePack({ targets }) {
    if (targets.some(({ name }) => name !== 'dir')) {
      throw new Error(
        'ELECTRON_OVERRIDE_DIST_PATH names a runtime for tests. Unset it to build an installer, or add --dir.',
      );
    }
  },
});

/** @type {import('electron-builder').Configuration} */
export default {
  appId: 'app.inquest.desktop',
  copyright: 'Copyright © 2026 The Inquest authors',
  extraMetadata: { author: { name: 'The Inquest authors' }, desktopName: 'inquest.desktop' },
  directories: { output: 'release', buildResources: 'assets' },
  icon: 'assets/icon.png',
  artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
  publish: null,
  // better-sqlite3's Node-API binary serves Electron as it is.
  npmRebuild: false,
  asarUnpack: ['**/*.node'],
  extraResources: [
    { from: 'dist/THIRD-PARTY-NOTICES.txt', to: 'THIRD-PARTY-NOTICES.txt' },
    { from: 'LICENSE', to: 'LICENSE.txt' },
  ],
  fileAssociations: [
    {
      ext: 'inquest',
      name: 'Inquest workspace',
      description: 'Inquest workspace',
      mimeType: 'application/x-inquest-workspace',
      role: 'Editor',
      rank: 'Owner',
    },
  ],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    grantFileProtocolExtraPrivileges: false,
    // The window keeps no cookies, and encrypting them would ask for the user's keychain.
    enableCookieEncryption: false,
    // Flipping a fuse breaks the signature without which Apple silicon will not start the app.
    resetAdHocDarwinSignature: true,
  },
  mac: {
    files: filesFor('darwin'),
    target: { target: 'dmg', arch: ['arm64', 'x64'] },
    category: 'public.app-category.developer-tools',
  },
  win: { files: filesFor('win32'), target: { target: 'nsis', arch: ['x64', 'arm64'] } },
  // The builder registers a file association only for an install that serves every user.
  nsis: { oneClick: false, perMachine: true, allowToChangeInstallationDirectory: true },
  linux: {
    files: filesFor('linux'),
    target: 'AppImage',
    category: 'Development',
    maintainer: 'The Inquest authors',
    syncDesktopName: true,
  },
  // Left out, the builder's menu entry would start the app with --no-sandbox.
  appImage: { executableArgs: [] },
  ...(testRuntime && onTestRuntime(testRuntime)),
};
