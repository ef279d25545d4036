import { levelOf } from '../../../shared/analysis/steps/levels.ts';
import type { Reliability } from '../../../shared/task/suspects/suspects.ts';
import { formatPercent } from '../../../shared/i18n/figures.ts';
import { Sentence, useWords, Gap } from '../../core/words.tsx';
import { Section } from '../common/section.tsx';
import { Percent, StepLink } from '../common/step-link.tsx';
import { useOpenTask } from '../common/task-store.ts';

export function ChainReliability({ reliability }: { reliability: Reliability }) {
  const words = useWords();
  const { steps, thresholds } = useOpenTask((task) => task.view);
  const { product, stated, unstated, weakest } = reliability;
  if (product === null || weakest === null) return null;
  const lowest = steps[weakest]!.confidence!;
  // A rough guide gets whole points, unless they would round it up to certainty.
  const rounded = product < 0.99 ? Math.round(product * 100) / 100 : product;
  const figure = product < 0.01 ? words.text('suspects.tiny') : formatPercent(words, rounded);
  return (
    <>
      <Section title={words.text('suspects.weakest')}>
        <p>
          <Sentence
            id="suspects.weakest-is"
            values={{
              step: <StepLink step={weakest} />,
              confidence: <Percent share={lowest} tone={levelOf(lowest, thresholds)} />,
            }}
          />
        </p>
      </Section>
      <Section title={words.text('suspects.reliability')}>
        <p>
          <Sentence
            id="suspects.product"
            values={{ product: <span className="figure chain-product">{figure}</span> }}
          />
        </p>
        <p className="small muted">
          {words.text('suspects.assumption', { stated })}
          <Gap />
          {words.text('suspects.unstated', { count: unstated })}
        </p>
      </Section>
    </>
  );
}
