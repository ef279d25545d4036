import { Search } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { type KeyboardEvent, useEffect, useId, useRef, useState } from 'react';
import { closeDialog } from '../../core/dialogs.ts';
import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { SearchInput } from '../../task/search/search-input.tsx';
import { SnippetLine } from '../../task/search/snippet.tsx';
import { FilterHints, IndexNote, matchesChanged, NoMatch } from './search-notes.tsx';
import {
  commandEntries,
  hitEntries,
  PALETTE_GROUPS,
  type PaletteEntry,
} from './palette-entries.ts';
import { useCompletions } from './use-completions.ts';
import '../../task/search/search.css';

const TYPING_PAUSE_MS = 100;

export function Palette() {
  const title = useWords().text('action.palette');
  const [opener] = useState(document.activeElement);
  const chosen = useRef<PaletteEntry>(undefined);
  return (
    <Dialog.Root open onOpenChange={closeDialog}>
      <Dialog.Portal>
        <div className="dialog-backdrop">
          <Dialog.Content
            className="dialog palette"
            aria-describedby={undefined}
            onEscapeKeyDown={(event) => event.isComposing && event.preventDefault()}
            onCloseAutoFocus={(event) => {
              event.preventDefault();
              if (opener instanceof HTMLElement) opener.focus();
              // Only now, so that a command which moves the focus has the last word.
              chosen.current?.run();
            }}
          >
            <Dialog.Title className="visually-hidden">{title}</Dialog.Title>
            <Choices
              onChoose={(entry) => {
                chosen.current = entry;
                closeDialog();
              }}
            />
          </Dialog.Content>
        </div>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

function Choices({ onChoose }: { onChoose: (entry: PaletteEntry) => void }) {
  const words = useWords();
  const id = useId();
  const [text, setText] = useState('');
  const [asked, setAsked] = useState('');
  const [activeKey, setActiveKey] = useState<string>();
  const [entered, setEntered] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(text.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const input = useRef<HTMLInputElement>(null);
  function type(typed: string): void {
    setText(typed);
    setActiveKey(undefined);
    setEntered(false);
    input.current?.focus();
  }

  const completions = useCompletions(text, type);
  const completing = completions.length > 0;
  const question = asked && !completing ? { text: asked } : null;
  const found = useQuery('search.workspace', question, matchesChanged);
  const error = asked === text.trim() ? found.error : undefined;
  const searching = !completing && !error && text.trim() !== (found.answered?.text ?? '');

  const commands = completing ? completions : commandEntries(words, text);
  const hits =
    found.data && found.answered ? hitEntries(words, found.answered.text, found.data) : [];
  const entries = PALETTE_GROUPS.flatMap((name) =>
    [...commands, ...hits].filter(({ group }) => group === name),
  );
  const active = Math.max(
    0,
    entries.findIndex(({ key }) => key === activeKey),
  );
  const current = entries[active];

  useEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, active, text]);
  // A filter's value goes into the text, and the palette stays open.
  const choose = (entry: PaletteEntry) => (completing ? entry.run() : onChoose(entry));
  // An Enter that outruns the search waits for it, rather than opening an earlier query's hit.
  const ready = current && (!searching || commands.includes(current));
  useEffect(() => {
    if (entered && ready) choose(current);
  });

  function onKeyDown(event: KeyboardEvent): void {
    const moveBy = (rows: number) =>
      setActiveKey(entries.at((active + rows) % entries.length)?.key);
    if (event.key === 'ArrowDown') moveBy(1);
    else if (event.key === 'ArrowUp') moveBy(-1);
    else if (event.key === 'Enter') setEntered(searching || current !== undefined);
    else return;
    event.preventDefault();
  }

  const headingOf = (group: PaletteEntry['group']) =>
    words.text(`palette.${group}`, { count: found.data?.total ?? 0 });

  return (
    <>
      <div className="palette-query row">
        <Search size={16} aria-hidden />
        <SearchInput
          ref={input}
          type="text"
          className="grow"
          role="combobox"
          aria-expanded
          aria-controls={id}
          aria-activedescendant={current && `${id}-${active}`}
          label={words.text('action.palette')}
          value={text}
          onChange={type}
          onKeyDown={onKeyDown}
        />
      </div>
      <div
        id={id}
        className="palette-results"
        role="listbox"
        aria-label={words.text('palette.results')}
        aria-busy={searching}
      >
        {[...Map.groupBy(entries.entries(), ([, { group }]) => group)].map(([group, members]) => (
          <div key={group} role="group" aria-label={headingOf(group)}>
            <div className="eyebrow" aria-hidden>
              {headingOf(group)}
            </div>
            {members.map(([index, entry]) => (
              <div
                key={entry.key}
                id={`${id}-${index}`}
                className={entry.key === 'all' ? 'palette-more' : undefined}
                role="option"
                aria-selected={index === active}
                onPointerMove={() => setActiveKey(entry.key)}
                onClick={() => choose(entry)}
              >
                <div className="row">
                  <span className="truncate">{entry.title}</span>
                  <span className="palette-aside truncate small muted">{entry.aside}</span>
                  {entry.keys && <kbd className="small muted">{entry.keys.join(' ')}</kbd>}
                </div>
                {entry.hit?.snippet && (
                  <SnippetLine snippet={entry.hit.snippet} step={entry.hit.step} />
                )}
              </div>
            ))}
          </div>
        ))}
      </div>
      {(error ?? !current) && (
        <p className="palette-empty muted" role="status">
          {error && words.say(error)}
          {searching && words.text('palette.searching')}
          {!error && !searching && <NoMatch text={asked} otherwise="palette.nothing" />}
        </p>
      )}
      <IndexNote text={question?.text} searchedSince={found.data?.searchedSince} />
      <FilterHints onType={(start) => type(`${text.trimEnd()} ${start}`.trimStart())} />
    </>
  );
}
