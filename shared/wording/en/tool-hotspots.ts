export const toolHotspots = {} as const;
