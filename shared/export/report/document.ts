import type { Tone } from '../../analysis/phrase.ts';
import type { Language } from '../../i18n/catalogue.ts';
import type { Diagram } from './mermaid.ts';

/** A tone that names a step's state also brings that state's shape. */
export interface Span {
  text: string;
  style?: 'strong' | 'muted' | 'code';
  tone?: Tone;
}
export type Text = string | Span | (string | Span)[];

export interface Column {
  title: string;
  /** Figures stand to the right; neither they nor a `tight` column wrap. */
  kind?: 'figure' | 'tight' | 'wide';
}

/** Steps through a figure whose parts say, in `data-step`, at which step they appear. */
export interface Replay {
  labels: Record<'title' | 'back' | 'next' | 'play' | 'pause' | 'all' | 'hint', string>;
  stops: { step: number; says: Text }[];
}

export type Block =
  | { type: 'paragraph'; text: Text; style?: 'lead' | 'note' }
  | { type: 'list'; items: Text[]; ordered?: boolean }
  | { type: 'table'; label: string; columns: Column[]; rows: Text[][] }
  | { type: 'facts'; facts: [name: string, value: Text][] }
  /** `share` runs from 0 to 1. */
  | { type: 'bars'; bars: { label: Text; share: number; figure: string; strong?: boolean }[] }
  | { type: 'code'; text: string }
  /** Under a heading of its own; `boxed` or a tone sets it apart. */
  | { type: 'part'; title: string; blocks: Block[]; boxed?: boolean; tone?: Tone }
  /** Side by side, where there is room. */
  | { type: 'columns'; columns: Block[][] }
  /**
   * `svg` is the only markup in a document: make it with shared/drawing/markup.ts, and colour it
   * with `var(--token)`. Markdown shows only a `diagram`, so a figure's facts must also be in words.
   */
  | {
      type: 'figure';
      svg: string;
      caption: Text;
      replay?: Replay;
      diagram?: Diagram & { caption: Text };
    };

export interface Section {
  title: string;
  blocks: Block[];
}

/** What any report is made of. Every string but a figure's `svg` is text, never markup. */
export interface ReportDocument {
  language: Language;
  /** What sort of report it is; stands above the title. */
  kind: string;
  title: string;
  /** For its file, where the title would not do. */
  name?: string;
  /** Short facts under the title. */
  byline: Text[];
  /** What the reader must know first, such as that it was redacted. */
  notices?: Text[];
  sections: Section[];
  footer: string;
}

export function spansOf(text: Text): Span[] {
  return [text].flat().map((span) => (typeof span === 'string' ? { text: span } : span));
}

export function paragraph(text: Text, style?: 'lead' | 'note'): Block {
  return { type: 'paragraph', text, style };
}
