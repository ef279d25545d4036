import { findingKeyText, keyOfFinding } from '../../../shared/analysis/conclusions.ts';
import { type Finding, isLaundering } from '../../../shared/analysis/finding.ts';
import type { RulingWithStep } from '../../../shared/task/view/task-conclusions.ts';
import { useWords } from '../../core/words.tsx';
import { FoldedSection, Section, ShortList } from '../common/section.tsx';
import { StepLink, StepNamed } from '../common/step-link.tsx';
import { useOpenTask } from '../common/task-store.ts';
import { useKnown } from '../common/use-moment.ts';
import { FindingMark } from './finding-callout.tsx';
import { RulingControls } from './ruling-controls.tsx';

function FindingRow({ finding }: { finding: Finding }) {
  const words = useWords();
  const key = keyOfFinding(
    finding,
    useOpenTask(({ view }) => view.steps),
  );
  return (
    <div className="ruled-finding" data-tone={isLaundering(finding) ? 'laundering' : 'low'}>
      <h4>
        <FindingMark finding={finding} /> {words.text(`rule.${finding.rule}`)}
      </h4>
      <p>
        <StepLink step={finding.step} /> {key.field && <code className="tag">{key.field}</code>}
      </p>
      <RulingControls key={findingKeyText(key)} finding={key} ruling={finding.ruling} />
    </div>
  );
}

function LostRow({ ruling }: { ruling: RulingWithStep }) {
  const words = useWords();
  return (
    <div className="ruled-finding">
      <h4>{words.text(`rule.${ruling.rule}`)}</h4>
      <p>
        <StepNamed {...ruling} /> {ruling.field && <code className="tag">{ruling.field}</code>}
      </p>
      <RulingControls key={findingKeyText(ruling)} finding={ruling} ruling={ruling} />
    </div>
  );
}

/** The findings that stand, those dismissed, and rulings whose finding has gone. */
export function RuledFindings({ rulings }: { rulings: RulingWithStep[] }) {
  const words = useWords();
  const { findings, dismissed } = useKnown();
  const lost = rulings.filter(({ found }) => !found);
  const row = (finding: Finding) => <FindingRow finding={finding} />;
  return (
    <>
      <Section title={words.text('ruling.findings')}>
        {findings.length === 0 ? (
          <p className="muted">{words.text('ruling.none')}</p>
        ) : (
          <ShortList items={findings}>{row}</ShortList>
        )}
      </Section>
      {dismissed.length > 0 && (
        <FoldedSection title={words.text('ruling.dismissed-count', { count: dismissed.length })}>
          <ShortList items={dismissed}>{row}</ShortList>
        </FoldedSection>
      )}
      {lost.length > 0 && (
        <Section title={words.text('ruling.gone')}>
          <p className="small muted">{words.text('ruling.gone-why')}</p>
          <ShortList items={lost}>{(ruling) => <LostRow ruling={ruling} />}</ShortList>
        </Section>
      )}
    </>
  );
}
