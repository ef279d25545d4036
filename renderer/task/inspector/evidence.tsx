import { gistOf } from '../../../shared/base/text.ts';
import { formatList } from '../../../shared/i18n/figures.ts';
import type { EvidenceLine, StepDetail } from '../../../shared/task/view/step-detail.ts';
import { useWords } from '../../core/words.tsx';
import { LONGEST_LINE, Section, ShortList } from '../common/section.tsx';

const TONES = { new: 'high', known: 'unstated', unverified: 'low', ignored: 'unstated' };

function Line({ line: { id, text, own, about, status } }: { line: EvidenceLine }) {
  const words = useWords();
  const shown = own
    ? words.text(text === undefined ? 'evidence.unrecorded' : 'evidence.own')
    : gistOf(text ?? id ?? '', LONGEST_LINE);
  return (
    <>
      <span title={id}>{shown}</span>{' '}
      <span className="tag" data-tone={TONES[status]}>
        {words.text(`evidence.${status}`)}
      </span>
      {about.length > 0 && (
        <span className="small muted">
          {' '}
          {words.text('evidence.about', { subjects: formatList(words, about) })}
        </span>
      )}
    </>
  );
}

function Texts({ title, texts }: { title: string; texts: string[] | undefined }) {
  if (!texts?.length) return null;
  return (
    <Section title={title}>
      <ShortList items={texts}>{(text) => gistOf(text, LONGEST_LINE)}</ShortList>
    </Section>
  );
}

export function Evidence({ detail: { evidence, counterEvidence, event } }: { detail: StepDetail }) {
  const words = useWords();
  return (
    <>
      {evidence.length > 0 && (
        <Section title={words.text('inspector.evidence')}>
          <ShortList items={evidence}>{(line) => <Line line={line} />}</ShortList>
        </Section>
      )}
      <Texts title={words.text('inspector.against')} texts={counterEvidence} />
      <Texts title={words.text('inspector.caveats')} texts={event.caveats} />
    </>
  );
}
