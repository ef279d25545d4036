import { X } from 'lucide-react';
import type { Calibration } from '../../../shared/fleet/calibration/calibration.ts';
import { formatScore, nameSlice } from '../../../shared/fleet/calibration/describe.ts';
import type { Score } from '../../../shared/fleet/calibration/score.ts';
import { LABEL_SOURCES } from '../../../shared/fleet/calibration/selection.ts';
import type { MessageKey } from '../../../shared/i18n/catalogue.ts';
import { formatRate } from '../../../shared/i18n/rates.ts';
import { useWords } from '../../core/words.tsx';
import { FigureLink, RateFigure, Tiles } from '../../ui/figures.tsx';
import { Button } from '../../ui/controls.tsx';
import { linkTo, type Scope, useChoices } from '../../core/calibration-scope.ts';

export function LabelSwitches({ calibration }: { calibration: Calibration }) {
  const words = useWords();
  const { labels, focus } = useChoices();
  const name = focus && nameSlice(words, focus);
  return (
    <div className="calibration-labels row wrap">
      {name !== undefined && (
        <Button
          look="primary"
          icon={X}
          aria-label={words.text('calibration.widen', { name })}
          onClick={() => useChoices.setState({ focus: undefined })}
        >
          <span className="truncate">{words.text('calibration.only', { name })}</span>
        </Button>
      )}
      <span className="muted">{words.text('calibration.labels')}</span>
      {LABEL_SOURCES.map((source) => (
        <label key={source} className="row" title={words.text(`calibration.label-why.${source}`)}>
          <input
            type="checkbox"
            checked={labels.includes(source)}
            onChange={({ target }) =>
              useChoices.setState({
                labels: target.checked
                  ? [...labels, source]
                  : labels.filter((other) => other !== source),
              })
            }
          />
          {words.text(`calibration.label.${source}`, { steps: calibration.labels[source].steps })}
        </label>
      ))}
      <span className="small muted">
        {words.text('calibration.coverage', {
          n: calibration.overall.accuracy.of,
          stated: calibration.stated,
        })}
      </span>
    </div>
  );
}

export function ScoreTiles({ score, scope }: { score: Score; scope: Scope }) {
  const words = useWords();
  const link = linkTo(
    words.text('calibration.lead.labelled', { name: nameSlice(words, scope.selection) }),
    scope,
  );
  const tile = (label: MessageKey, figure: string, detail: MessageKey) => ({
    label: words.text(label),
    value: (
      <span className="rate">
        <FigureLink link={link}>
          <span className="figure">{figure}</span>
        </FigureLink>
        <span className="small muted calibration-detail">
          {words.text(detail, { n: score.accuracy.of })}
        </span>
      </span>
    ),
  });
  return (
    <Tiles
      tiles={[
        tile(
          'calibration.stated',
          formatRate(words, score.meanConfidence!),
          'calibration.over-steps',
        ),
        {
          label: words.text('calibration.right'),
          value: <RateFigure rate={score.accuracy} link={link} />,
        },
        tile('calibration.brier', formatScore(words, score.brier!), 'calibration.brier-why'),
        tile('calibration.ece-long', formatScore(words, score.ece!), 'calibration.ece-why'),
      ]}
    />
  );
}
