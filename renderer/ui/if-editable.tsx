import type { ReactNode } from 'react';
import { useCanEdit } from '../core/database.ts';

/** Its controls are not offered to a user who may only read. */
export function IfEditable({ children }: { children: ReactNode }) {
  return useCanEdit() ? children : null;
}
