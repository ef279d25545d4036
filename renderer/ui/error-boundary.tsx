import { Component, type ReactNode } from 'react';
import { reasonOf } from '../../shared/api/commands/protocol.ts';
import type { Message } from '../../shared/i18n/message.ts';
import { Button, Empty } from './controls.tsx';
import { useWords } from '../core/words.tsx';

interface Props {
  /** What is shown inside. When it changes, the boundary tries again. */
  subject?: unknown;
  children: ReactNode;
}

interface State {
  subject?: unknown;
  reason?: Message;
}

export class ErrorBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { reason: reasonOf(error) };
  }

  static getDerivedStateFromProps({ subject }: Props, state: State): State | null {
    return subject === state.subject ? null : { subject, reason: undefined };
  }

  override render() {
    const { reason } = this.state;
    if (!reason) return this.props.children;
    return <Failure reason={reason} onRetry={() => this.setState({ reason: undefined })} />;
  }
}

export function Failure({ reason, onRetry }: { reason: Message; onRetry?: () => void }) {
  const words = useWords();
  return (
    <Empty title={words.text('shell.failure')} text={words.say(reason)}>
      {onRetry && <Button onClick={onRetry}>{words.text('shell.retry')}</Button>}
    </Empty>
  );
}
