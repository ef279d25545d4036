import { formatClaimingArchive } from '../formats/registry.ts';
import { headOf, rangesOf } from '../read/bytes/ranges.ts';
import type { Archive, ByteRanges, ByteSource } from '../read/source.ts';
import { isZip, listEntries, type ZipEntry } from '../read/zip/directory.ts';
import { entrySource } from '../read/zip/entry-source.ts';

/** The entry that marks a document of Microsoft Office, or of OpenDocument. */
export function isOfficeDocument(paths: string[]): boolean {
  return paths.includes('[Content_Types].xml') || paths[0] === 'mimetype';
}

export async function openArchive(name: string, ranges: ByteRanges): Promise<Archive> {
  const entries = new Map<string, ByteSource>();
  for (const entry of await listEntries(name, ranges))
    entries.set(entry.path, entrySource(`${name}/${entry.path}`, ranges, entry));
  return { name, entries };
}

/** The files of a zip that stands for a folder. Undefined for whatever is read as one source. */
export async function folderEntries(source: ByteSource): Promise<ZipEntry[] | undefined> {
  if (!isZip(await headOf(source, 4))) return undefined;
  const entries = await listEntries(source.name, await rangesOf(source));
  const paths = entries.map(({ path }) => path);
  return isOfficeDocument(paths) || formatClaimingArchive(paths) ? undefined : entries;
}
