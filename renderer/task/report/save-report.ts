import type { InputOf } from '../../../shared/api/commands/index.ts';
import type { ReportDocument } from '../../../shared/export/report/document.ts';
import { writeHtml } from '../../../shared/export/report/html.ts';
import { writeMarkdown } from '../../../shared/export/report/markdown.ts';
import { UserError } from '../../../shared/i18n/message.ts';
import { saveFile } from '../../core/save-file.ts';
import { currentHost } from '../../core/session.ts';

/** Twice the size for sharpness, but within what every browser's canvas can hold. */
const [SCALE, LONGEST_SIDE, MOST_PIXELS] = [2, 16_000, 64_000_000];

export function svgAddress(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

async function pngOf(svg: string): Promise<Uint8Array<ArrayBuffer>> {
  const image = new Image();
  image.src = svgAddress(svg);
  await image.decode();
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(
    SCALE,
    LONGEST_SIDE / Math.max(width, height),
    Math.sqrt(MOST_PIXELS / (width * height)),
  );
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

export const DOCUMENT_FORMATS = ['html', 'pdf', 'md'] as const;
export const FORMATS = [...DOCUMENT_FORMATS, 'svg', 'png', 'task'] as const;
export type Format = (typeof FORMATS)[number];

export function isPicture(format: Format): boolean {
  return format === 'svg' || format === 'png';
}

/** Asks the engine afresh: the preview may be a moment behind what was just chosen for redaction. */
export async function saveReport(format: Format, request: InputOf<'report.task'>): Promise<void> {
  const { engine } = currentHost();
  if (format === 'task') {
    const { task, redaction } = request;
    const { taskId, content } = await engine.call('taskFile.write', { task, redaction });
    return saveFile(`${taskId}.task.jsonl`, content);
  }
  if (isPicture(format)) {
    const { title, svg } = await engine.call('report.graph', request);
    return saveFile(`${title}.${format}`, format === 'png' ? await pngOf(svg) : svg);
  }
  return saveDocument(format, await engine.call('report.task', request));
}

export async function saveDocument(format: Format, report: ReportDocument): Promise<void> {
  const { printToPdf } = currentHost();
  const name = report.name ?? report.title;
  if (format === 'md') return saveFile(`${name}.md`, writeMarkdown(report));
  if (format === 'html' || !printToPdf) return saveFile(`${name}.html`, writeHtml(report));
  const pdf = await printToPdf(writeHtml(report)).catch((error: Error) => {
    throw new UserError('report.pdf-failed', { cause: error.message });
  });
  return saveFile(`${name}.pdf`, pdf);
}
