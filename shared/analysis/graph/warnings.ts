import { type Message, message } from '../../i18n/message.ts';

type GraphWarning =
  'warning.cycle' | 'warning.self-parent' | 'warning.missing-parent' | 'warning.id-clash';

const SHOWN_OF_A_KIND = 5;

/** Keeps a broken task of 100,000 steps from giving 100,000 warnings. */
export class GraphWarnings {
  private readonly shown: Message[] = [];
  private readonly counts = new Map<GraphWarning, number>();

  add(key: GraphWarning, values: Message['values']): void {
    const count = (this.counts.get(key) ?? 0) + 1;
    this.counts.set(key, count);
    if (count <= SHOWN_OF_A_KIND) this.shown.push(message(key, values));
  }

  list(): Message[] {
    let count = 0;
    this.counts.forEach((total) => (count += Math.max(0, total - SHOWN_OF_A_KIND)));
    return count > 0 ? [...this.shown, message('warning.more', { count })] : this.shown;
  }
}
