import type { ReactNode } from 'react';

interface SettingProps {
  /** Of the explanation, for the control to point at. */
  id?: string;
  label: string;
  help: string;
  problem?: string;
  children: ReactNode;
}

export function Setting({ id, label, help, problem, children }: SettingProps) {
  return (
    <div className="setting row">
      <div className="grow">
        <strong>{label}</strong>
        <div id={id} className="small">
          <p className="muted">{help}</p>
          {problem && (
            <p className="toned" data-tone="danger" role="alert">
              {problem}
            </p>
          )}
        </div>
      </div>
      {children}
    </div>
  );
}
