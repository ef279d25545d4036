import { useState } from 'react';
import { MOST_TURNS } from '../../../shared/api/commands/transcript.ts';
import type { TaskView } from '../../../shared/task/view/task-view.ts';
import type { Turn } from '../../../shared/task/transcript/turn.ts';
import { useQuery } from '../../core/use-query.ts';
import { taskOrItemChanged } from '../common/task-changed.ts';

const PAGE = 20;
const MOST_KEPT = 1500;

/** By step id: the turns from `first` to `last` once they have come, and those seen lately. For one task only. */
export function useTurns({ task, openingTurns = [] }: TaskView, first: number, last: number) {
  const from = Math.max(0, (Math.floor(first / PAGE) - 1) * PAGE);
  const count = Math.min((Math.floor(last / PAGE) + 2) * PAGE - from, MOST_TURNS);
  const { data, error } = useQuery('transcript.turns', { task, from, count }, taskOrItemChanged);
  const [kept, setKept] = useState<{ newest?: Turn[]; turns: Map<string, Turn> }>(() => ({
    turns: new Map(openingTurns.map((turn) => [turn.stepId, turn])),
  }));
  if (data && data !== kept.newest) {
    const turns = new Map([...kept.turns].slice(-MOST_KEPT));
    for (const turn of data) {
      // An equal turn keeps its identity, so that its Markdown is not parsed again.
      const old = turns.get(turn.stepId);
      turns.delete(turn.stepId);
      turns.set(turn.stepId, old && JSON.stringify(old) === JSON.stringify(turn) ? old : turn);
    }
    setKept({ newest: data, turns });
  }
  return { turns: kept.turns, error };
}
