import { Download } from 'lucide-react';
import { createContext, type ReactNode, useContext, useId } from 'react';
import type { ResultOf } from '../../../shared/api/commands/index.ts';
import { withFilter } from '../../../shared/api/filter-columns.ts';
import { type Table, toCsv } from '../../../shared/base/csv.ts';
import { fleetView, type FleetViewName } from '../../../shared/fleet/views.ts';
import type { Message } from '../../../shared/i18n/message.ts';
import { clearFleetFilter, useFleetFilter } from '../../core/filter-store.ts';
import { notifyFailure } from '../../core/notifications.ts';
import { saveFile } from '../../core/save-file.ts';
import { currentHost } from '../../core/session.ts';
import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { Button, Empty } from '../../ui/controls.tsx';
import { EmptyWorkspace } from '../../ui/empty-workspace.tsx';
import { Failure } from '../../ui/error-boundary.tsx';
import { FilterBar } from './filter-bar.tsx';
import './fleet.css';

export type EmptyCause = 'log' | 'filter' | 'not-yet-known';

/** Why a view has nothing to show. Undefined when it has something. */
export function useEmptyCause<Name extends FleetViewName>(
  name: Name,
  result: ResultOf<`${Name}.get`> | undefined,
): EmptyCause | undefined {
  const view = fleetView(name);
  const empty = result !== undefined && view.isEmpty(result);
  const whole = useQuery<`${FleetViewName}.get`>(`${name}.get`, empty ? {} : null);
  if (!empty) return undefined;
  if (!whole.data) return whole.error ? 'log' : 'not-yet-known';
  return view.isEmpty(whole.data) ? 'log' : 'filter';
}

/** The figures on screen still answer an earlier filter. */
const Busy = createContext(false);

interface FleetScreenProps {
  title: string;
  /** The view's answer, in a sentence. */
  headline?: ReactNode;
  busy: boolean;
  error: Message | undefined;
  actions?: ReactNode;
  /** A view says for itself what the log lacks; the frame speaks for the filters. */
  emptyCause?: EmptyCause;
  /** Lifts the view's own filters, along with the shared ones. */
  onClear?: () => void;
  children: ReactNode;
}

/** The frame of every fleet view: title, shared filters, headline, and a scrolling body of cards. */
export function FleetScreen({
  title,
  headline,
  busy,
  error,
  actions,
  emptyCause,
  onClear,
  children,
}: FleetScreenProps) {
  const words = useWords();
  const { data: facets } = useQuery('fleet.facets', {});
  if (facets?.tasks === 0) return <EmptyWorkspace />;

  function clear(): void {
    clearFleetFilter();
    onClear?.();
  }
  return (
    <div className="fleet" aria-busy={busy}>
      <header className="fleet-header">
        <div className="row wrap">
          <h1 className="grow">{title}</h1>
          {facets && <FilterBar facets={facets} />}
          {actions}
        </div>
        <p className="fleet-headline" data-testid="headline">
          {(emptyCause ?? 'log') === 'log' && headline}
        </p>
      </header>
      <div className="fleet-body" tabIndex={0} role="region" aria-label={title}>
        {error ? <Failure reason={error} /> : <Busy value={busy}>{children}</Busy>}
        {emptyCause === 'filter' && (
          <Empty
            title={words.text('fleet.filtered-out')}
            text={words.text('fleet.filtered-out-why')}
          >
            <Button onClick={clear}>{words.text('filter.clear')}</Button>
          </Empty>
        )}
      </div>
    </div>
  );
}

interface CardProps {
  title: string;
  /** What the figures mean, and their limits. */
  note?: ReactNode;
  /** Of the body's twelve columns. */
  span?: 4 | 5 | 6 | 7 | 8 | 12;
  controls?: ReactNode;
  csv?: { name: string; table: () => Table | Promise<Table> };
  children: ReactNode;
}

async function saveCsv({ name, table }: NonNullable<CardProps['csv']>): Promise<void> {
  const { filter } = useFleetFilter.getState();
  const saved = await withFilter(await table(), filter, currentHost().engine);
  // The byte-order mark makes spreadsheets read the file as UTF-8.
  await saveFile(`${name}.csv`, `\ufeff${toCsv(saved)}`);
}

export function Card({ title, note, span = 12, controls, csv, children }: CardProps) {
  const words = useWords();
  const id = useId();
  const busy = useContext(Busy);
  return (
    <section className="fleet-card" data-span={span} aria-labelledby={id}>
      <div className="row wrap">
        <h2 id={id} className="grow">
          {title}
        </h2>
        {controls}
        {csv && (
          <Button
            look="quiet"
            icon={Download}
            aria-label={words.text('fleet.save-csv', { title })}
            disabled={busy}
            onClick={() => void saveCsv(csv).catch(notifyFailure)}
          >
            CSV
          </Button>
        )}
      </div>
      {children}
      {note && <p className="small muted">{note}</p>}
    </section>
  );
}
