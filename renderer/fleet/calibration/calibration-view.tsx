import { describeCalibration, whyEmpty } from '../../../shared/fleet/calibration/describe.ts';
import { useChoices } from '../../core/calibration-scope.ts';
import { useFleetFilter } from '../../core/filter-store.ts';
import { useQuery } from '../../core/use-query.ts';
import { useWords } from '../../core/words.tsx';
import { Empty } from '../../ui/controls.tsx';
import { FleetScreen, useEmptyCause } from '../common/fleet-screen.tsx';
import { Breakdown } from './breakdown.tsx';
import { Drift } from './drift.tsx';
import { Reliability } from './reliability.tsx';
import { LabelSwitches, ScoreTiles } from './summary.tsx';
import { Threshold } from './threshold.tsx';
import './calibration.css';

export function CalibrationView() {
  const words = useWords();
  const filter = useFleetFilter((state) => state.filter);
  const labels = useChoices((choices) => choices.labels);
  const focus = useChoices((choices) => choices.focus);
  const wholeScope = { filter, selection: { labels } };
  const scope = { filter, selection: { labels, ...focus } };
  // The breakdown keeps every row while the charts are narrowed to one.
  const whole = useQuery('calibration.get', wholeScope);
  const narrowed = useQuery('calibration.get', focus ? scope : null);
  const shown = narrowed.data ?? whole.data;
  const emptyCause = useEmptyCause('calibration', shown);

  return (
    <FleetScreen
      title={words.text('view.calibration')}
      headline={shown && describeCalibration(words, shown)}
      busy={whole.stale || (focus !== undefined && narrowed.stale)}
      error={whole.error ?? narrowed.error}
      emptyCause={emptyCause}
      onClear={() => useChoices.setState({ focus: undefined })}
    >
      {shown && <LabelSwitches calibration={shown} />}
      {shown?.overall.accuracy.of === 0 && (emptyCause ?? 'log') === 'log' && (
        <Empty title={words.text('calibration.empty')} text={whyEmpty(words, shown)} />
      )}
      {shown && shown.overall.accuracy.of > 0 && (
        <>
          <ScoreTiles score={shown.overall} scope={scope} />
          <Reliability calibration={shown} scope={scope} />
          <Threshold calibration={shown} scope={scope} />
          {whole.data && <Breakdown calibration={whole.data} scope={wholeScope} />}
          <Drift calibration={shown} scope={scope} />
        </>
      )}
    </FleetScreen>
  );
}
