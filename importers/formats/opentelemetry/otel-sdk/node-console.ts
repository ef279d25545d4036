import { RECORD_BYTES } from '../../../../shared/base/limits.ts';
import { UserError } from '../../../../shared/i18n/message.ts';
import type { BinaryReader } from '../../../common/format.ts';
import type { ByteSource } from '../../../read/source.ts';
import { RecordScanner } from '../../../read/json/scanner.ts';
import { SourceText } from '../../../read/text/decode.ts';
import type { Scanned } from '../../../read/values.ts';

// JavaScript's console exporters print with `console.dir`, which is neither JSON nor JavaScript.

const PRINTED_SPAN = /^ {2}traceId: '[\da-f]{32}',[ \t\r]*$/m;
/** What the JSON reader cannot take. Without these it reads the file, and can also follow it. */
const BEYOND_JSON = /: `|['"`] \+\r?\n|\[(?:Object|Array)\]|\.\.\. \d+ more |\w \{|\\x[\dA-F]{2}/;
/** Node cuts a text at 10,000 characters, so a far longer line is not its own. */
const LONGEST_LINE = 100_000;
const TEXT = /'(?:[^'\\]|\\.)*'?|"(?:[^"\\]|\\.)*"?|`(?:[^`\\]|\\.)*`?/;
const LEFT_OUT = /\[[A-Z][\w :*]{0,60}\](?! \{)|\.\.\. \d+ more items?/;
const CUT_TEXT = /\.\.\. \d+ more characters?(?=,?$)/;
const CLASS_NAME = /(?<=: )(?:\[Object: null prototype\]|[A-Z_]\w*(?:\(\d+\))?) (?=[[{])/;
const TOKEN = new RegExp(`(${TEXT.source})|(${LEFT_OUT.source})|${CLASS_NAME.source}| =>`, 'g');

function quotedAsJson(text: string): string {
  const inner = text.slice(1, -1).replace(/\\.|"/g, (found) => {
    if (found === '"') return '\\"';
    return found === '\\x' ? '\\u00' : found === "\\'" ? "'" : found;
  });
  return `"${inner}"`;
}

function rewriteToken(found: string, text?: string, leftOut?: string): string {
  if (text) return quotedAsJson(text);
  if (leftOut) return JSON.stringify(leftOut);
  return found === ' =>' ? ':' : '';
}

/** Rewrites each printed object as the JSON reader takes it. Lines keep their numbers. */
class LineRewriter {
  #inObject = false;
  /** A text with line breaks is printed as a sum of its lines. */
  #sum: string[] = [];

  rewrite(line: string): string {
    if (/^[{}]\s*$/.test(line)) this.#inObject = line.startsWith('{');
    if (!this.#inObject || line.length > LONGEST_LINE) return this.#end(line);
    const whole = line.trimEnd().replace(CUT_TEXT, '');
    let json = whole.replace(TOKEN, rewriteToken);
    if (whole !== line.trimEnd()) json = json.replace(/"(,?)$/, '…"$1');
    if (this.#sum.length > 0) json = json.trimStart().slice(1);
    if (!json.endsWith('" +')) return this.#end(json);
    this.#sum.push(json.slice(0, -3));
    return '';
  }

  #end(last: string): string {
    const lines = [...this.#sum, last];
    this.#sum = [];
    return lines.join('') + '\n'.repeat(lines.length);
  }
}

async function* readPrinted(source: ByteSource): AsyncGenerator<Scanned[]> {
  if (source.follow) throw new UserError('spans.console-followed', { file: source.name });
  const scanner = new RecordScanner();
  const rewriter = new LineRewriter();
  let rest = '';
  for await (const piece of new SourceText(source).pieces()) {
    const lines = piece.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop()!;
    yield scanner.push(lines.map((line) => rewriter.rewrite(line)).join(''));
    if (rest.length <= RECORD_BYTES) continue;
    yield scanner.push(rest);
    rest = '';
  }
  yield [...scanner.push(rewriter.rewrite(rest)), ...scanner.end()];
}

export const nodeConsole: BinaryReader = {
  claims(head) {
    // PowerShell saves a program's output as UTF-16.
    const text = new TextDecoder(head[0] === 0xff ? 'utf-16le' : 'utf-8').decode(head);
    return PRINTED_SPAN.test(text) && BEYOND_JSON.test(text);
  },
  read: readPrinted,
};
