import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { type ReactNode, useRef, useState } from 'react';
import { isTextField } from '../core/keys.ts';
import { useWords } from '../core/words.tsx';
import { IconButton } from './controls.tsx';
import './layers.css';

interface DialogProps {
  title: string;
  description?: string;
  size?: 'small' | 'medium' | 'large';
  /** Asks for a decision, as before something is removed. */
  alert?: boolean;
  footer?: ReactNode;
  onClose: () => void;
  children?: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog(props: DialogProps) {
  const { title, description, size = 'medium', alert, footer, onClose, children } = props;
  const words = useWords();
  const content = useRef<HTMLDivElement>(null);
  const typedIn = useRef(false);
  const [opener] = useState(document.activeElement);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        {/* Not Radix's overlay: the page never scrolls, so it needs no scroll lock. */}
        <div className="dialog-backdrop">
          <Radix.Content
            ref={content}
            className="dialog"
            data-size={size}
            role={alert ? 'alertdialog' : 'dialog'}
            {...(description ? {} : { 'aria-describedby': undefined })}
            onOpenAutoFocus={(event) => {
              event.preventDefault();
              content.current?.focus();
            }}
            onInput={({ target }) => (typedIn.current ||= isTextField(target))}
            onInteractOutside={(event) => {
              const onToast = event.target instanceof Element && event.target.closest('.toast');
              // A stray click must not throw away a form that was typed in.
              if (onToast || (footer && typedIn.current)) event.preventDefault();
            }}
            onCloseAutoFocus={(event) => {
              event.preventDefault();
              if (opener instanceof HTMLElement) opener.focus();
            }}
          >
            <header>
              <div className="grow">
                <Radix.Title>{title}</Radix.Title>
                {description && (
                  <Radix.Description className="muted">{description}</Radix.Description>
                )}
              </div>
              <IconButton
                look="quiet"
                icon={X}
                label={words.text('shell.close')}
                onClick={onClose}
              />
            </header>
            {children && <div className="dialog-body">{children}</div>}
            {footer && <footer>{footer}</footer>}
          </Radix.Content>
        </div>
      </Radix.Portal>
    </Radix.Root>
  );
}
