import type { toolHotspots as english } from '../en/tool-hotspots.ts';

export const toolHotspots: Record<keyof typeof english, string> = {};
