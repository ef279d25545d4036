import type { ResultOf } from '../../../shared/api/commands/index.ts';
import { formatTime } from '../../../shared/i18n/figures.ts';
import { SERVER_NAMES, type StoredPull } from '../../../shared/model/imports/server.ts';
import { useWords } from '../../core/words.tsx';
import { Button } from '../../ui/controls.tsx';

export type PulledProject = StoredPull & Required<Pick<StoredPull, 'project' | 'period'>>;

/** Each project once, with the pull that reached furthest. */
export function projectsIn(pulls: ResultOf<'servers.pulled'>): PulledProject[] {
  const ofProjects = pulls.filter((pull): pull is PulledProject => pull.project !== undefined);
  const groups = Map.groupBy(ofProjects, ({ url, project, namespace }) =>
    JSON.stringify([url, project.id, namespace]),
  );
  return Array.from(groups.values(), (group) =>
    group.reduce((a, b) => (b.period.until > a.period.until ? b : a)),
  );
}

interface EarlierPullsProps {
  projects: PulledProject[];
  onPull: (project: PulledProject) => void;
}

export function EarlierPulls({ projects, onPull }: EarlierPullsProps) {
  const words = useWords();
  if (projects.length === 0) return null;
  return (
    <section className="earlier-pulls" aria-label={words.text('pull.earlier')}>
      <h3 className="eyebrow">{words.text('pull.earlier')}</h3>
      <ul>
        {projects.map((pulled, index) => {
          const { kind, url, project, period, namespace } = pulled;
          return (
            <li key={index} className="row">
              <div className="grow">
                <p className="truncate">
                  <strong>{project.name}</strong>{' '}
                  {namespace && <span className="tag">{namespace}</span>}
                </p>
                <p className="small muted">
                  {words.text('pull.earlier-line', {
                    server: SERVER_NAMES[kind],
                    host: URL.parse(url)?.host ?? url,
                    time: formatTime(words, period.until, 'short'),
                  })}
                </p>
              </div>
              <Button
                aria-label={words.text('pull.again-named', { name: project.name })}
                onClick={() => onPull(pulled)}
              >
                {words.text('pull.again')}
              </Button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
