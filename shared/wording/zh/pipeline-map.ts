import type { pipelineMap as english } from '../en/pipeline-map.ts';

export const pipelineMap: Record<keyof typeof english, string> = {};
