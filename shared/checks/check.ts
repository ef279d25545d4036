import { z } from 'zod';

export const checksSchema = z.array(z.never()).default([]);
