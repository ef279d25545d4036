import type { suites as english } from '../en/suites.ts';

export const suites: Record<keyof typeof english, string> = {};
