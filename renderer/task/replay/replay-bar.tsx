import {
  ChevronDown,
  ChevronUp,
  Pause,
  Play,
  SkipBack,
  SkipForward,
  StepBack,
  StepForward,
} from 'lucide-react';
import { useEffect, useMemo } from 'react';
import { hasRecordedTimes, stopAt } from '../../../shared/task/replay/timeline.ts';
import { flaggedSteps } from '../../../shared/task/view/opening.ts';
import { stepNumber, stepTime, stepTitle } from '../../../shared/task/view/step-words.ts';
import { useAction } from '../../core/actions.ts';
import { useWords } from '../../core/words.tsx';
import { FieldChooser } from './field-chooser.tsx';
import { FieldLanes } from './field-lanes.tsx';
import { setPace, useOpenTask } from '../common/task-store.ts';
import { Button, IconButton, Select } from '../../ui/controls.tsx';
import { NoConfidence } from './no-confidence.tsx';
import {
  advance,
  changeSpeed,
  goToFinding,
  moveTo,
  playOrPause,
  showWholeTask,
  SPEEDS,
  stepBy,
  useReplayOptions,
} from '../common/replay.ts';
import { Scrubber } from './scrubber.tsx';
import './replay.css';

function useReplayClock(): void {
  const { playing, position, timeline } = useOpenTask();
  const speed = useReplayOptions((options) => options.speed);
  const wait =
    playing && position !== null
      ? (timeline.waits[stopAt(timeline, position) + 1] ?? timeline.waits.at(-1)!) / speed
      : undefined;
  useEffect(() => {
    if (wait === undefined) return;
    const timer = setTimeout(advance, wait);
    return () => clearTimeout(timer);
  }, [wait, position]);
}

function useReplayKeys(): void {
  useAction('play-pause', playOrPause);
  useAction('step-forward', () => stepBy(1));
  useAction('step-back', () => stepBy(-1));
  useAction('replay-start', () => moveTo(0));
  useAction('replay-end', showWholeTask);
  useAction('next-finding', () => goToFinding(1));
  useAction('previous-finding', () => goToFinding(-1));
  useAction('faster', () => changeSpeed(1));
  useAction('slower', () => changeSpeed(-1));
}

function usePositionText(): string {
  const words = useWords();
  const { view, timeline, position } = useOpenTask();
  if (position === null) return words.text('replay.whole');
  const step = view.steps[position]!;
  return [
    words.text('replay.position', {
      stop: stepNumber(position),
      stops: stepNumber(timeline.stops.at(-1)!),
    }),
    stepTime(words, view.steps, position),
    stepTitle(words, step),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function ReplayBar() {
  const words = useWords();
  const { view, timeline, playing, position } = useOpenTask();
  const { speed, pauseAtFindings, folded } = useReplayOptions();
  const timed = useMemo(() => hasRecordedTimes(view.steps), [view]);
  const positionText = usePositionText();
  // With no chart and no fields to line up with, the slider fits among the controls.
  const anyFlagged = useMemo(() => flaggedSteps(view).length > 0, [view]);
  const oneLine = !view.statesConfidence && view.fields.length === 0;
  useReplayClock();
  useReplayKeys();

  return (
    <section
      className="replay"
      data-one-line={oneLine || undefined}
      aria-label={words.text('replay.title')}
    >
      <div className="replay-controls" data-keeps-shortcuts>
        <IconButton icon={SkipBack} label={words.text('replay.start')} onClick={() => moveTo(0)} />
        <IconButton icon={StepBack} label={words.text('replay.back')} onClick={() => stepBy(-1)} />
        <Button
          look="primary"
          className="replay-play"
          icon={playing ? Pause : Play}
          onClick={playOrPause}
        >
          {words.text(playing ? 'replay.pause' : 'replay.play')}
        </Button>
        <IconButton
          icon={StepForward}
          label={words.text('replay.forward')}
          onClick={() => stepBy(1)}
        />
        <IconButton
          icon={SkipForward}
          label={words.text('replay.end')}
          disabled={position === null}
          onClick={showWholeTask}
        />
        {(anyFlagged || !oneLine) && (
          <Button disabled={!anyFlagged} onClick={() => goToFinding(1)}>
            {words.text('replay.next-finding')}
          </Button>
        )}
        {oneLine && <Scrubber positionText={positionText} inline />}
        <span
          className="replay-position muted small grow truncate"
          role="status"
          title={positionText}
          aria-live={playing ? 'off' : 'polite'}
        >
          {positionText}
        </span>
        {!view.statesConfidence && <NoConfidence />}
        {(anyFlagged || !oneLine) && (
          <label className="replay-pause small muted">
            <input
              type="checkbox"
              checked={pauseAtFindings}
              onChange={(event) =>
                useReplayOptions.setState({ pauseAtFindings: event.target.checked })
              }
            />
            {words.text('replay.pause-at-findings')}
          </label>
        )}
        <FieldChooser />
        {timed && (
          <Select
            label={words.text('replay.pace')}
            value={timeline.pace}
            onChange={setPace}
            options={(['step', 'time'] as const).map((value) => ({
              value,
              label: words.text(`replay.by-${value}`),
            }))}
          />
        )}
        <Select
          label={words.text('replay.speed')}
          value={String(speed)}
          onChange={(chosen) => useReplayOptions.setState({ speed: Number(chosen) })}
          options={SPEEDS.map((times) => ({ value: String(times), label: `${times}×` }))}
        />
        {!oneLine && (
          <IconButton
            look="quiet"
            icon={folded ? ChevronUp : ChevronDown}
            label={words.text(folded ? 'replay.unfold' : 'replay.fold')}
            onClick={() => useReplayOptions.setState({ folded: !folded })}
          />
        )}
      </div>
      {!folded && !oneLine && (
        <>
          <Scrubber positionText={positionText} />
          <FieldLanes />
        </>
      )}
    </section>
  );
}
