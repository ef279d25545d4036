import { reviewSeconds } from '../../../shared/analysis/steps/labelled-step.ts';
import type { Json } from '../../../shared/base/json.ts';
import { gistOf } from '../../../shared/base/text.ts';
import type { MessageKey } from '../../../shared/i18n/catalogue.ts';
import {
  formatDuration,
  formatList,
  formatPercent,
  formatTime,
} from '../../../shared/i18n/figures.ts';
import type { StepDetail } from '../../../shared/task/view/step-detail.ts';
import { useWords } from '../../core/words.tsx';
import { Section } from '../common/section.tsx';

function FactList({
  title,
  facts,
}: {
  title: MessageKey;
  facts: [MessageKey, Json | undefined][];
}) {
  const words = useWords();
  const present = facts.filter(([, value]) => value !== undefined);
  if (present.length === 0) return null;
  return (
    <Section title={words.text(title)}>
      <dl className="facts">
        {present.map(([label, value]) => (
          <div key={label}>
            <dt className="muted">{words.text(label)}</dt>
            <dd>{gistOf(value!, 400)}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

export function ReviewFacts({ detail: { event } }: { detail: StepDetail }) {
  const words = useWords();
  const { review } = event;
  if (!review) return null;
  const seconds = reviewSeconds(event);
  return (
    <FactList
      title="inspector.review"
      facts={[
        ['fact.action', review.action],
        ['fact.decision', review.decision],
        ['fact.reason', review.reasonTag],
        ['fact.reviewer', review.reviewer],
        ['fact.took', seconds === undefined ? undefined : formatDuration(words, seconds * 1000)],
        ['fact.interaction', review.interaction],
        ['fact.reviewed', review.agentDecision],
        [
          'fact.reviewed-at',
          review.agentConfidence === undefined
            ? undefined
            : formatPercent(words, review.agentConfidence),
        ],
      ]}
    />
  );
}

export function StepFacts({ detail: { event, subjects, riskTier } }: { detail: StepDetail }) {
  const words = useWords();
  const { start, end, correct } = event;
  return (
    <FactList
      title="inspector.details"
      facts={[
        [
          'fact.correct',
          correct === undefined ? undefined : words.text(correct ? 'fact.right' : 'fact.wrong'),
        ],
        ['fact.id', event.id],
        ['fact.time', start && (start.exact ?? formatTime(words, start.ms, 'full'))],
        [
          'fact.took',
          start && end && end.ms >= start.ms ? formatDuration(words, end.ms - start.ms) : undefined,
        ],
        ['fact.about', subjects.length > 0 ? formatList(words, subjects) : undefined],
        ['fact.tier', riskTier && words.text(`tier.${riskTier}`)],
        ['fact.to-agent', event.toAgent],
        ['fact.writes', event.writes && formatList(words, event.writes)],
        ['fact.asserts', event.asserts && formatList(words, event.asserts)],
        ['fact.item', event.itemId],
        ['fact.version', event.version],
        ['fact.request', event.requestId],
        ['fact.tokens', event.tokens],
        ['fact.cost', event.cost],
      ]}
    />
  );
}
