import type { differences as english } from '../en/differences.ts';

export const differences: Record<keyof typeof english, string> = {};
