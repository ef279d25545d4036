import type { FileHandle } from '../../../shared/api/host/host.ts';
import { UserError } from '../../../shared/i18n/message.ts';

export function chooseFiles(): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve(Array.from(input.files ?? []));
    input.click();
  });
}

/** A browser never tells a file's path, so the server is given a copy. */
export async function uploadFiles(files: File[]): Promise<FileHandle[]> {
  const handles: FileHandle[] = [];
  for (const file of files) {
    const address = `uploads?${new URLSearchParams({ name: file.name })}`;
    const response = await fetch(address, { method: 'POST', body: file }).catch(() => undefined);
    if (!response?.ok) throw new UserError('host.upload-failed', { name: file.name });
    handles.push((await response.json()) as FileHandle);
  }
  return handles;
}

/** Long enough for the browser to have started reading it. */
const DOWNLOAD_LIFE_MS = 60_000;

export function download(name: string, content: Uint8Array<ArrayBuffer>): Promise<string> {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
  return Promise.resolve(name);
}
