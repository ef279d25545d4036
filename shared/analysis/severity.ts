import type { Settings } from '../model/settings/settings.ts';
import { type Finding, isLaundering } from './finding.ts';
import { difference } from './steps/levels.ts';
import { ruleNamed } from './rules/index.ts';
import { SUSPECT_TIERS } from './rules/rule.ts';

/** Bands of "worst first". Within one, a fraction from -1 to 1 decides. */
export const SEVERITY = {
  committed: 40,
  laundered: 30,
  otherFinding: 20,
  lowConfidence: 10,
  rest: 0,
};

export function severityOf(finding: Finding, { high }: Pick<Settings, 'high'>): number {
  if (!isLaundering(finding))
    return rankOf(finding) === null ? SEVERITY.rest : SEVERITY.otherFinding;
  const band = finding.commit === null ? SEVERITY.laundered : SEVERITY.committed;
  return band + difference(finding.to ?? 1, finding.from ?? high);
}

/** Lower is told first. Null for a finding that nothing is ranked by. */
export function rankOf(finding: Finding): number | null {
  const tier = isLaundering(finding) ? 'source' : ruleNamed(finding.rule).tier;
  return tier && SUSPECT_TIERS.indexOf(tier);
}

/** In a tie, by the order of suspects, and then the earliest. */
export function worstFinding(
  findings: readonly Finding[],
  settings: Pick<Settings, 'high'>,
): Finding | undefined {
  let worst: Finding | undefined;
  for (const finding of findings) {
    const rank = rankOf(finding);
    if (rank === null) continue;
    const worse =
      !worst ||
      severityOf(finding, settings) - severityOf(worst, settings) ||
      rankOf(worst)! - rank;
    if (Number(worse) > 0) worst = finding;
  }
  return worst;
}
