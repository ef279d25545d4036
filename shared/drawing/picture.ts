export const GRAPH_KINDS = ['data-flow', 'sequence'] as const;
export type GraphKind = (typeof GRAPH_KINDS)[number];

/** One box: a step, or several folded together. */
export interface PictureNode {
  /** Stays the same from one picture of a task to the next. */
  key: string;
  /** In task order; more than one only in a fold. */
  steps: number[];
  /** A group is one that the user closed; a run is a stretch of task order. */
  fold?: 'run' | 'group';
  /** Of a run that is all that one group holds: that group's own step. */
  group?: number;
}

export interface PictureEdge {
  from: number;
  to: number;
  inferred: boolean;
  /** In the data flow: what passed along it. */
  values?: string[];
  /** It leads to a retry, and stands for the same edges as those of the call before. */
  repeats?: true;
}

/** The part of a task that is drawn. Edges name nodes by their index in `nodes`. */
export interface Picture {
  kind: GraphKind;
  nodes: PictureNode[];
  edges: PictureEdge[];
  /** By step: the node that holds it, or -1 where it is left out. */
  nodeOfStep: Int32Array;
  foldedSteps: number;
}
