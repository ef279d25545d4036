import { formatPercent } from '../../../shared/i18n/figures.ts';
import { useWords } from '../../core/words.tsx';
import { Mark } from '../../ui/controls.tsx';
import { useOpenTask } from '../common/task-store.ts';

const STATES = ['laundering', 'tainted', 'low', 'medium', 'high', 'unstated'] as const;

export function Legend() {
  const words = useWords();
  const { low, high } = useOpenTask((task) => task.view.thresholds);
  const replaying = useOpenTask((task) => task.position !== null);
  const anyInferred = useOpenTask((task) => task.picture.edges.some(({ inferred }) => inferred));
  const { statesConfidence, verdict } = useOpenTask((task) => task.view);
  const isDataFlow = useOpenTask((task) => task.graph === 'data-flow');
  if (!statesConfidence && verdict !== 'laundered') return null;
  const limits = { low: formatPercent(words, low), high: formatPercent(words, high) };

  return (
    <ul className="legend small" aria-label={words.text('legend.title')}>
      {STATES.map((state) => (
        <li
          key={state}
          className="toned"
          data-tone={state}
          title={words.text(`legend.${state}`, limits)}
        >
          <Mark state={state} />
          {words.text(`state.${state}`)}
        </li>
      ))}
      {anyInferred && (
        <li
          className="muted"
          title={words.text(isDataFlow ? 'flow.next-why' : 'legend.inferred-why')}
        >
          <span className="legend-dash" />
          {words.text(isDataFlow ? 'flow.next' : 'legend.inferred')}
        </li>
      )}
      {replaying && <li className="muted">{words.text('legend.future')}</li>}
    </ul>
  );
}
