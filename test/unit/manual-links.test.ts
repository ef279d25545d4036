import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { expect, test } from 'vitest';

const ROOT = resolve(import.meta.dirname, '../..');
const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];

function render(file: string): string {
  const options = { extensions: [gfm()], htmlExtensions: [gfmHtml()] };
  return micromark(readFileSync(file, 'utf8'), options);
}

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(file: string): string[] {
  return [...render(file).matchAll(/^<h\d>(.*)<\/h\d>$/gm)].map(([, heading]) =>
    heading!
      .replace(/<[^<>]*>|&\w+;/g, '')
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function relativeLinksOf(file: string): string[] {
  return [...render(file).matchAll(/<(?:a href|img src)="([^"]*)"/g)]
    .map(([, link]) => decodeURI(link!))
    .filter((link) => !URL.canParse(link));
}

function resolves(link: string, page: string): boolean {
  const [path, anchor] = link.split('#');
  const target = path ? resolve(dirname(page), path) : page;
  return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
}

test('a missing file and a missing anchor are both noticed', () => {
  const readme = join(ROOT, 'README.md');
  expect(relativeLinksOf(readme)).toContain('docs/command-line.md');
  expect(resolves('docs/command-line.md#audit---json', readme)).toBe(true);
  expect(resolves('docs/command-line.md#no-such-heading', readme)).toBe(false);
  expect(resolves('docs/no-such-page.md', readme)).toBe(false);
});

test.each(PAGES)('every relative link and anchor in %s resolves', (name) => {
  const page = join(ROOT, name);
  expect(relativeLinksOf(page).filter((link) => !resolves(link, page))).toEqual([]);
});
