import type { ReadOptions } from './options.ts';
import type { Message } from '../../i18n/message.ts';

/** The port on which OTLP/HTTP exporters expect a receiver. */
export const OTLP_PORT = 4318;

/** A name in the `Host` of requests that the receiver turned away for it. */
export interface RefusedHost {
  host: string;
  count: number;
}

/** A receiver that is switched on, or a file or folder that is being followed. */
export interface LiveStream {
  id: number;
  kind: 'receiver' | 'follower';
  /** The receiver's address, or the name of the file or folder. */
  name: string;
  /** If one was chosen. */
  scale?: ReadOptions['scale'];
  /** Records committed, repeats included. */
  records: number;
  rejected: number;
  /** For the receiver: the names, beside loopback's own, that a request's `Host` may have. */
  allowedHosts?: string[];
  refused?: RefusedHost[];
  /** What is going wrong at present. The stream keeps trying. */
  trouble?: Message;
}
