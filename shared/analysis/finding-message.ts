import { type Message, message } from '../i18n/message.ts';
import { type Finding, isLaundering, type OtherFinding } from './finding.ts';

export function percent(share: number): Message {
  return message('figure.percent', { share });
}

/** The one sentence for a finding, shared by the window, the command line and reports. */
export function findingMessage(finding: Finding, steps: readonly { name: string }[]): Message {
  if (!isLaundering(finding)) {
    const quoted = (step: number | null) =>
      step === null ? '' : message('figure.quoted-step', { step: steps[step]!.name });
    return message(`finding.${finding.rule}`, {
      ...detailsOf(finding),
      step: quoted(finding.step),
      source: quoted(finding.source),
    });
  }
  const { rule, from, to, reason } = finding;
  return message(`finding.${rule}`, {
    step: steps[finding.step]!.name,
    source: steps[finding.source]!.name,
    from: from === null ? '' : percent(from),
    to: to === null ? '' : percent(to),
    reason: message(`reason.${reason}`),
  });
}

/** The values that a finding's wording needs, other than its steps. */
export function detailsOf({
  field,
  resource,
  before = '',
  after = '',
  seconds = 0,
  calls = 0,
  variant = '',
}: OtherFinding) {
  return { field: field ?? resource ?? '', before, after, seconds, calls, variant };
}
