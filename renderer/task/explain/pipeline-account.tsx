import { useWords } from '../../core/words.tsx';
import { LinesPart, Part, ExplanationLine } from './lines.tsx';
import { type AccountProps, Answers, Decided, Story, TrafficLight } from './parts.tsx';

/** A chain of reasoning: one decision, how far to trust it, and why. */
export function PipelineAccount({ explanation, onChoose }: AccountProps) {
  const words = useWords();
  const { asked, actions, alternatives } = explanation;
  return (
    <>
      <div className="explain-verdict">
        <Part title={words.text('explain.asked')}>
          {asked ? (
            <ExplanationLine line={asked} />
          ) : (
            <p className="muted">{words.text('explain.not-recorded')}</p>
          )}
        </Part>
        <Decided explanation={explanation} onChoose={onChoose} />
        <TrafficLight {...explanation} />
      </div>
      <div className="explain-account">
        <div>
          <Story {...explanation} />
          <LinesPart title="explain.done" lines={actions} first={Infinity} />
          <LinesPart title="explain.afterwards" lines={explanation.afterwards} />
        </div>
        <div>
          <LinesPart
            title="explain.for"
            lines={explanation.evidenceFor}
            ifNone="explain.for-none"
          />
          <LinesPart
            title="explain.against"
            lines={explanation.evidenceAgainst}
            ifNone="explain.against-none"
          />
          {alternatives && <Answers {...alternatives} />}
          <LinesPart
            title="explain.missing"
            lines={explanation.assumedOrMissing}
            ifNone="explain.missing-none"
          />
        </div>
        <div>
          <LinesPart title="explain.doubt" lines={explanation.doubtLost} />
          <LinesPart title="explain.person" lines={explanation.oversight} />
          <LinesPart title="explain.check" lines={explanation.checkNow} />
        </div>
      </div>
    </>
  );
}
