import type { Change } from '../../../shared/api/commands/client.ts';
import type { FleetFacets } from '../../../shared/fleet/facts/facets.ts';
import { DAY, isoTime } from '../../../shared/model/events/time.ts';
import { clearFleetFilter, refineFleetFilter, useFleetFilter } from '../../core/filter-store.ts';
import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { Button, optionsWith, Select } from '../../ui/controls.tsx';

const importsChanged = ({ topic }: Change) => topic === 'imports';
const dayOf = (ms: number | null | undefined) =>
  ms === undefined || ms === null ? '' : isoTime(ms).slice(0, 10);
const startOf = (day: string, later = 0) => (day === '' ? undefined : Date.parse(day) + later);

/** Offers only the filters that the workspace has something to choose from for. */
export function FilterBar({ facets }: { facets: FleetFacets }) {
  const words = useWords();
  const filter = useFleetFilter((state) => state.filter);
  const imports = useQuery('imports.list', {}, importsChanged).data ?? [];
  const range = { min: dayOf(facets.firstStart), max: dayOf(facets.lastStart) };

  const choice = (
    name: 'version' | 'agent' | 'import',
    value: string | undefined,
    options: { value: string; label: string }[],
    choose: (value: string | undefined) => void,
  ) =>
    (options.length > 1 || value !== undefined) && (
      <Select
        label={words.text(`fleet.${name}`)}
        value={value ?? ''}
        onChange={(chosen) => choose(chosen || undefined)}
        options={[{ value: '', label: words.text(`fleet.any-${name}`) }, ...options]}
      />
    );

  return (
    <div className="fleet-filters row wrap" role="group" aria-label={words.text('fleet.filters')}>
      {(facets.firstStart ?? filter.since ?? filter.until) !== undefined && (
        <>
          <input
            type="date"
            className="field"
            aria-label={words.text('fleet.since')}
            {...range}
            value={dayOf(filter.since)}
            onChange={(event) => refineFleetFilter({ since: startOf(event.target.value) })}
          />
          <span className="muted" aria-hidden>
            –
          </span>
          <input
            type="date"
            className="field"
            aria-label={words.text('fleet.until')}
            {...range}
            value={dayOf(filter.until === undefined ? undefined : filter.until - 1)}
            onChange={(event) => refineFleetFilter({ until: startOf(event.target.value, DAY) })}
          />
        </>
      )}
      {choice('version', filter.version, optionsWith(facets.versions, filter.version), (version) =>
        refineFleetFilter({ version }),
      )}
      {choice('agent', filter.agent, optionsWith(facets.agents, filter.agent), (agent) =>
        refineFleetFilter({ agent }),
      )}
      {choice(
        'import',
        filter.importId?.toString(),
        imports.map(({ id, name }) => ({ value: String(id), label: name })),
        (id) => refineFleetFilter({ importId: id === undefined ? undefined : Number(id) }),
      )}
      {Object.keys(filter).length > 0 && (
        <Button look="quiet" onClick={clearFleetFilter}>
          {words.text('fleet.clear')}
        </Button>
      )}
    </div>
  );
}
