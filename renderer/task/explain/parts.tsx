import { CircleCheck, CircleHelp, OctagonX, TriangleAlert } from 'lucide-react';
import type { Explanation, WeighedAnswers } from '../../../shared/task/explain/explanation.ts';
import { inHundred } from '../../../shared/task/explain/subject.ts';
import { useWords } from '../../core/words.tsx';
import { ShortList } from '../common/section.tsx';
import { Select } from '../../ui/controls.tsx';
import { LinesPart, Part, ExplanationLine } from './lines.tsx';

const LIGHTS = {
  'do-not-rely': { Icon: OctagonX, tone: 'danger' },
  check: { Icon: TriangleAlert, tone: 'medium' },
  'cannot-tell': { Icon: CircleHelp, tone: 'unstated' },
  'well-supported': { Icon: CircleCheck, tone: 'high' },
};

/** Only flagged steps make a story long, and none of those should need a click. Nor should a request. */
export const LONG_LIST = 200;

export interface AccountProps {
  explanation: Explanation;
  onChoose: (stepId: string) => void;
}

export function RootCause({ step, explanation }: NonNullable<Explanation['rootCause']>) {
  return (
    <div className="explain-cause">
      <Part title={useWords().text('report.root-cause')}>
        <strong>
          <ExplanationLine line={step} />
        </strong>
        {explanation && <p>{explanation}</p>}
      </Part>
    </div>
  );
}

export function Differences({ lines, lead }: Explanation['differences']) {
  if (lines.length === 0) return null;
  return (
    <div className="explain-differences" data-tone={lead ? 'low' : undefined}>
      <LinesPart title="difference.heading" lines={lines} first={8} />
    </div>
  );
}

export function Decided({ explanation: { decided, decision, choices }, onChoose }: AccountProps) {
  const words = useWords();
  return (
    <Part title={words.text('explain.decided')}>
      {decided ? (
        <strong>
          <ExplanationLine line={decided} />
        </strong>
      ) : (
        <p className="muted">{words.text('explain.not-recorded')}</p>
      )}
      {choices.length > 1 && (
        <div className="row wrap explain-choice">
          <span className="small muted" aria-hidden>
            {words.text('explain.choose')}
          </span>
          <Select
            label={words.text('explain.choose')}
            value={decision.stepId}
            onChange={onChoose}
            options={choices.map(({ stepId, name }) => ({
              value: stepId,
              label: words.say(name),
            }))}
          />
        </div>
      )}
    </Part>
  );
}

export function TrafficLight({ light, because }: Explanation) {
  const words = useWords();
  const { Icon, tone } = LIGHTS[light];
  if (because.length === 0) return null;
  return (
    <section className="callout explain-light" data-tone={tone} data-testid="light">
      <h2 className="row toned">
        <Icon size={20} aria-hidden />
        {words.text(`light.${light}`)}
      </h2>
      <ShortList items={because}>
        {(line) => <ExplanationLine line={{ ...line, tone: undefined }} />}
      </ShortList>
    </section>
  );
}

export function Story({ story, leftOut }: Explanation) {
  const words = useWords();
  if (story.length === 0) return null;
  return (
    <Part title={words.text('explain.story')}>
      <ShortList items={story} first={LONG_LIST}>
        {(line) => <ExplanationLine line={line} />}
      </ShortList>
      {leftOut > 0 && (
        <p className="small muted">{words.text('explain.left-out', { count: leftOut })}</p>
      )}
    </Part>
  );
}

export function Answers({ stepName, answers }: WeighedAnswers) {
  const words = useWords();
  return (
    <Part title={words.text('explain.alternatives', { step: stepName })}>
      <dl className="bars">
        {answers.map(({ label, confidence, chosen }, index) => (
          <div key={index} data-tone={chosen ? 'accent' : undefined}>
            <dt>
              {label} {chosen && <span className="tag">{words.text('explain.chosen')}</span>}
            </dt>
            <dd>
              <span className="bar-track">
                <span className="bar" style={{ width: `${confidence * 100}%` }} />
              </span>
              <span className="explain-share">{words.say(inHundred(confidence))}</span>
            </dd>
          </div>
        ))}
      </dl>
    </Part>
  );
}
