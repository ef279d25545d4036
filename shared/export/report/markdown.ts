import { withoutDirectionControls } from '../../i18n/unsafe-text.ts';
import { type Block, type ReportDocument, type Span, spansOf, type Text } from './document.ts';
import { TEXT_MARKS, writeMermaid } from './mermaid.ts';

/** Addresses, host names, mentions, issue numbers and emoji: trackers link these even when escaped. */
const SELF_LINKING = /:\/\/|@|#\d|www\.|[\w-]\.[a-z]{2}|^:\w/i;
const SAFE_IN_CODE = /^[^`|\\\s](?:[^`|\\\n\r]*[^`|\\\s])?$/;
const ENTITIES = new Map([
  ['&', '&amp;'],
  ['<', '&lt;'],
  ['>', '&gt;'],
  ['`', '&#96;'],
]);

/** The one way by which text enters Markdown. It stays on one line. */
function escaped(text: string): string {
  const line = text.toWellFormed().replace(/[\s\p{Cc}]+/gu, ' ');
  return (line.match(/[\w.+%/:=?&#@~-]+|[^\w.+%/:=?&#@~-]+/g) ?? [])
    .map((piece) =>
      SELF_LINKING.test(piece)
        ? `\`${piece}\``
        : piece.replace(/[\\`*_[\]<>&|~#!${}^]/g, (sign) => ENTITIES.get(sign) ?? `\\${sign}`),
    )
    .join('');
}

function span({ text, style, tone }: Span): string {
  if (text === '\n') return ' · ';
  const mark = (tone && TEXT_MARKS[tone]) ?? '';
  if (style === 'code' && SAFE_IN_CODE.test(text)) return `${mark}\`${text}\``;
  const plain = escaped(text);
  return mark + (style === 'strong' && plain.trim() ? `**${plain.trim()}**` : plain);
}

/** Its start cannot open a list, a rule or a heading's underline. */
function inline(text: Text): string {
  return spansOf(text)
    .map(span)
    .join('')
    .trim()
    .replace(/^[-+=]/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

function named(name: Text, value: Text): string {
  return `- ${inline(name)}: ${inline(value)}`;
}

function blockMarkdown(block: Block): string[] {
  const row = (cells: string[]) => `| ${cells.join(' | ')} |`;
  switch (block.type) {
    case 'paragraph':
      return [inline(block.text)];
    case 'list':
      return [
        block.items
          .map((item, index) => `${block.ordered ? `${index + 1}.` : '-'} ${inline(item)}`)
          .join('\n'),
      ];
    case 'table':
      return [
        [
          row(block.columns.map(({ title }) => inline(title))),
          row(block.columns.map(({ kind }) => (kind === 'figure' ? '--:' : '---'))),
          ...block.rows.map((cells) => row(cells.map(inline))),
        ].join('\n'),
      ];
    case 'facts':
      return [block.facts.map(([name, value]) => named(name, value)).join('\n')];
    case 'bars':
      return [block.bars.map(({ label, figure }) => named(label, figure)).join('\n')];
    case 'code': {
      const longest = (block.text.match(/`+/g) ?? []).reduce(
        (most, run) => Math.max(most, run.length),
        2,
      );
      const fence = '`'.repeat(longest + 1);
      return [`${fence}\n${block.text}\n${fence}`];
    }
    case 'part':
      return [`### ${inline(block.title)}`, ...block.blocks.flatMap(blockMarkdown)];
    case 'columns':
      return block.columns.flat().flatMap(blockMarkdown);
    case 'figure':
      return block.diagram
        ? [`\`\`\`mermaid\n${writeMermaid(block.diagram)}\n\`\`\``, inline(block.diagram.caption)]
        : [];
  }
}

/** GitHub's dialect, for a ticket. A section with nothing that it can show is left out. */
export function writeMarkdown(given: ReportDocument): string {
  // Before anything is escaped: what a control kept apart may be markup once it is gone.
  const report = JSON.parse(JSON.stringify(given), (_key, value: unknown) =>
    typeof value === 'string' ? withoutDirectionControls(value) : value,
  ) as ReportDocument;
  const sections = report.sections.flatMap(({ title, blocks }) => {
    const written = blocks.flatMap(blockMarkdown);
    return written.length > 0 ? [`## ${inline(title)}`, ...written] : [];
  });
  const blocks = [
    `# ${inline(report.title)}`,
    [report.kind, ...report.byline].map(inline).join(' · '),
    ...(report.notices ?? []).map((notice) => `> ${inline(notice)}`),
    ...sections,
    '---',
    inline(report.footer),
  ];
  return `${blocks.join('\n\n')}\n`;
}
