import { useEffect, useState } from 'react';
import { wholePercent } from '../../../shared/fleet/calibration/selection.ts';
import { stepsNear } from '../../../shared/fleet/calibration/track-record.ts';
import { formatPercent } from '../../../shared/i18n/figures.ts';
import { formatInterval } from '../../../shared/i18n/rates.ts';
import { useQuery } from '../../core/use-query.ts';
import { Sentence, useWords } from '../../core/words.tsx';
import { FigureLink } from '../../ui/figures.tsx';
import { useOpenTask } from '../common/task-store.ts';
import { linkTo, useChoices } from '../../core/calibration-scope.ts';

const FEWEST_TO_MENTION = 5;
/** Stepping through a task asks nothing until the selection rests. */
const REST_MS = 200;

// A live stream would otherwise have this asked again for every event.
const never = () => false;

/** How often steps of this name, near this confidence, were right in other tasks. */
export function TrackRecord({ name, confidence }: { name: string; confidence: number }) {
  const words = useWords();
  const { namespace, id } = useOpenTask((task) => task.view.task);
  const labels = useChoices((choices) => choices.labels);
  const percent = wholePercent(confidence);
  const near = stepsNear(name, percent);
  const scope = {
    filter: {},
    selection: { labels, ...near, except: { namespace, id } },
  };

  const wanted = JSON.stringify(scope);
  const [rested, setRested] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setRested(wanted), REST_MS);
    return () => clearTimeout(timer);
  }, [wanted]);
  const { data: score, stale } = useQuery(
    'calibration.score',
    rested === wanted ? scope : null,
    never,
  );
  if (!score || stale || score.accuracy.of < FEWEST_TO_MENTION) return null;

  const { rate, count, low, high } = score.accuracy;
  const few = score.reading === 'too_few';
  return (
    <p className={few ? 'small muted' : 'small'}>
      <Sentence
        id={few ? 'calibration.near-few' : 'calibration.near'}
        values={{
          count,
          n: score.accuracy.of,
          range: words.text('rate.interval', {
            low: Math.max(0, near.atLeast),
            high: Math.min(100, near.below - 1),
          }),
          interval: formatInterval(words, low!, high!),
          rate: (
            <FigureLink
              link={linkTo(words.text('calibration.lead.near', { percent, name }), scope)}
            >
              <span className="figure">{few ? count : formatPercent(words, rate!)}</span>
            </FigureLink>
          ),
        }}
      />
    </p>
  );
}
