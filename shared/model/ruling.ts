/** A person's word on a finding. */
export interface Ruling {
  verdict: 'confirmed' | 'dismissed';
  reason: string;
}

export function isDismissed({ ruling }: { ruling?: Ruling }): boolean {
  return ruling?.verdict === 'dismissed';
}
