const LONGEST_READ = 100_000;
const QUOTED =
  /```[^]*?```|`[^`\n]*`|^[ \t]*>.*$|"[^"\n]*"|“[^“”]{0,2000}”|「[^「」]{0,2000}」|(?<![\p{L}\d])['‘][^'‘’\n]*['’](?![\p{L}\d])/gmu;
const SENTENCE_END = /(?<=[.!?])\s+|(?<=[。！？])|\n/;

/** The sentences of an output, without what it quotes and without Markdown emphasis. */
export function ownSentences(text: string): string[] {
  const read =
    text.length > 2 * LONGEST_READ
      ? `${text.slice(0, LONGEST_READ)}…\n…${text.slice(-LONGEST_READ)}`
      : text;
  return read
    .replace(QUOTED, '…')
    .replace(/\*+|__/g, '')
    .replace(/\b(e\.g|i\.e|approx)\.\s/gi, '$1 ')
    .replace(
      /(confidence(?: level| score)?|置信度)[:：]?[ \t]*\r?\n\s*(?=[\d.]+ ?[%％]?[ \t\r]*$)/gim,
      '$1: ',
    )
    .split(SENTENCE_END)
    .map((sentence) => sentence.trim())
    .filter((sentence) => sentence !== '');
}
