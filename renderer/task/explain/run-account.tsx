import type { Conduct } from '../../../shared/task/explain/explanation.ts';
import { LinesPart } from './lines.tsx';
import { type AccountProps, Answers, Decided, LONG_LIST, Story, TrafficLight } from './parts.tsx';

/** A conversation or a run of tool calls: its course, and beside it the grounds of one decision. */
export function RunAccount({
  explanation,
  conduct,
  onChoose,
}: AccountProps & { conduct: Conduct }) {
  const { actions, alternatives } = explanation;
  return (
    <div className="explain-account explain-run">
      <div>
        <LinesPart
          title="explain.asked"
          lines={conduct.requests}
          first={LONG_LIST}
          ifNone="explain.not-recorded"
        />
        <div className="explain-done">
          <LinesPart title="explain.done" lines={actions} first={Infinity} />
        </div>
        <LinesPart title="explain.failed" lines={conduct.failures} />
        <LinesPart title="explain.told" lines={conduct.told} />
        <LinesPart title="explain.afterwards" lines={explanation.afterwards} />
      </div>
      <div>
        <Decided explanation={explanation} onChoose={onChoose} />
        <TrafficLight {...explanation} />
        <LinesPart title="explain.for" lines={explanation.evidenceFor} />
        <LinesPart title="explain.against" lines={explanation.evidenceAgainst} />
        {alternatives && <Answers {...alternatives} />}
        <LinesPart title="explain.missing" lines={explanation.assumedOrMissing} />
        <LinesPart title="explain.doubt" lines={explanation.doubtLost} />
        <LinesPart title="explain.person" lines={explanation.oversight} />
        <LinesPart title="explain.check" lines={explanation.checkNow} />
        <Story {...explanation} />
      </div>
    </div>
  );
}
