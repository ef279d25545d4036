import { Children, type ComponentProps, createElement, memo, type ReactNode } from 'react';
import ReactMarkdown, { type Components, type ExtraProps } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import type { Link } from '../../../shared/task/transcript/arguments.ts';
import { valueMarker } from './linked-text.tsx';

const PLUGINS: ComponentProps<typeof ReactMarkdown>['remarkPlugins'] = [
  [remarkGfm, { singleTilde: false }],
];
const TEXT_TAGS = ['p', 'li', 'td', 'th', 'strong', 'em', 'code'] as const;
const HEADINGS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'] as const;

/** Parsing takes longer than the text's length where marks pile up or nest, so such a text is shown as it is. */
const LONGEST_PARSED = 60_000;
const MOST_MARKS = 3000;
const DEEP_NESTING = /(?:[>*+-] ?|\d\. ){24}\S/;

function isTooMuchToParse(text: string): boolean {
  return (
    text.length > LONGEST_PARSED ||
    text.split(/[*_[\]]/, MOST_MARKS).length === MOST_MARKS ||
    DEEP_NESTING.test(text.replace(/-{3,}/g, ''))
  );
}

interface MarkdownProps {
  text: string;
  links?: readonly Link[];
  marks?: readonly string[];
}

/** Nothing in it acts or loads: HTML stays text, and a link or an image shows its address. */
export const Markdown = memo(function Markdown({ text, links, marks }: MarkdownProps) {
  const mark = valueMarker(links, marks);
  if (isTooMuchToParse(text)) return <p className="markdown">{mark(text)}</p>;

  const marked = (children: ReactNode) =>
    Children.map(children, (child) => (typeof child === 'string' ? mark(child) : child));
  const textElement =
    (tag: string, className?: string) =>
    ({ children }: { children?: ReactNode } & ExtraProps) =>
      createElement(tag, { className }, marked(children));
  const withAddress = (label: ReactNode, address: unknown) =>
    typeof address !== 'string' ||
    [address, address.replace(/^(?:https?:\/\/|mailto:)/, '')].includes(String(label)) ? (
      marked(label)
    ) : (
      <>
        {marked(label)} <span className="muted">({mark(address)})</span>
      </>
    );
  const components: Components = {
    ...Object.fromEntries(TEXT_TAGS.map((tag) => [tag, textElement(tag)])),
    // A model's headings are no part of the window's outline.
    ...Object.fromEntries(HEADINGS.map((tag) => [tag, textElement('p', 'markdown-heading')])),
    a: ({ children, href }) => withAddress(children, href),
    img: ({ alt, src }) => withAddress(`[${alt ?? ''}]`, src),
    input: ({ checked }) => (checked ? '☑' : '☐'),
  };
  return (
    <div className="markdown">
      <ReactMarkdown
        remarkPlugins={PLUGINS}
        components={components}
        urlTransform={(url) => url.slice(0, 300)}
      >
        {text}
      </ReactMarkdown>
    </div>
  );
});
