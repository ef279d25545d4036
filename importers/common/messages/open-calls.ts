import type { LogEvent } from '../../../shared/model/events/event.ts';
import { listAt } from '../../../shared/base/maps.ts';
import type { ToolResult } from '../chat-message.ts';

export interface OpenCall {
  step: LogEvent;
  callId: string | undefined;
  /** Every call of the same turn, this one included. */
  turn: string[];
}

/** Tool calls that wait for their results. Ids repeat in real logs, so the latest turn to use one has it. */
export class OpenCalls {
  private readonly byId = new Map<string, OpenCall[]>();
  private latest = new Set<OpenCall>();

  openTurn(calls: OpenCall[]): void {
    this.latest = new Set(calls);
    for (const { callId } of calls) if (callId) this.byId.delete(callId);
    for (const call of calls) if (call.callId) listAt(this.byId, call.callId).push(call);
  }

  take({ callId, name }: ToolResult): OpenCall | undefined {
    const candidates = (callId ? this.byId.get(callId) : undefined) ?? this.unmatched(callId);
    const named = candidates.find(({ step }) => step.name === name);
    const call = named ?? (callId || !name ? candidates[0] : undefined);
    if (!call) return undefined;
    this.latest.delete(call);
    const namesakes = call.callId ? this.byId.get(call.callId) : undefined;
    namesakes?.splice(namesakes.indexOf(call), 1);
    return call;
  }

  /** Where the call or the result has no id, only their order and names can join them. */
  private unmatched(callId: string | undefined): OpenCall[] {
    return [...this.latest].filter((call) => !callId || !call.callId);
  }
}
