import { create } from 'zustand';
import type { Change } from '../../../shared/api/commands/client.ts';
import { useWords } from '../../core/words.tsx';
import './settings.css';

const useReanalysis = create(() => ({ done: 0, total: 0 }));

export function followReanalysis(change: Change): void {
  if (change.topic === 'reanalysis')
    useReanalysis.setState({ done: change.done, total: change.total });
}

export function forgetReanalysis(): void {
  useReanalysis.setState(useReanalysis.getInitialState());
}

export function ReanalysisProgress() {
  const words = useWords();
  const { done, total } = useReanalysis();
  if (done >= total) return null;
  return (
    <label className="reanalysis row small muted">
      {words.text('settings.reanalysing', { done, total })}
      <progress value={done} max={total} />
    </label>
  );
}
