import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import regexp from 'eslint-plugin-regexp';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const root = import.meta.dirname;

const onlyIn = (these, others) => Object.keys(these).filter((name) => !Object.hasOwn(others, name));
const browserOnly = onlyIn(globals.browser, globals.node);
const nodeOnly = onlyIn(globals.node, globals.browser);
const withoutGlobals = (...names) => ({ 'no-restricted-globals': ['error', ...names] });

export default defineConfig(
  globalIgnores(['dist', 'dist-dev', 'release', 'test-results']),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      // With noUncheckedIndexedAccess, `!` is how a known index is written.
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['{shared,importers,electron,renderer}/**/*.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: root } },
    // The rules that need types and find what tsc does not.
    rules: {
      '@typescript-eslint/await-thenable': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-for-in-array': 'error',
      '@typescript-eslint/no-implied-eval': 'error',
      '@typescript-eslint/no-misused-promises': ['error', { checksVoidReturn: false }],
    },
  },
  {
    // Text from a log can be of any length and shape, so no pattern may take more than linear time.
    files: ['{shared,importers,electron,renderer}/**/*.{js,ts,tsx}'],
    plugins: { regexp },
    rules: {
      'regexp/no-super-linear-backtracking': ['error', { report: 'potential' }],
      'regexp/no-super-linear-move': 'error',
    },
  },
  {
    files: ['test/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'Await fc.assert, or the test ends before the property is checked.',
        },
      ],
    },
  },
  { files: ['shared/**'], rules: withoutGlobals(...browserOnly, ...nodeOnly) },
  {
    files: ['importers/**', 'electron/{engine,host,server,cli,main}/**'],
    rules: withoutGlobals(...browserOnly),
  },
  {
    files: ['renderer/**'],
    extends: [reactHooks.configs.flat.recommended],
    rules: {
      ...withoutGlobals(...nodeOnly),
      // Only about the React Compiler, which the build does not use.
      'react-hooks/incompatible-library': 'off',
    },
  },
);
