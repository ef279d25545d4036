export const pipelineMap = {} as const;
