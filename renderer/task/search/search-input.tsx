import { type ComponentProps, useState } from 'react';

interface SearchInputProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  label: string;
  value: string;
  onChange: (text: string) => void;
}

/** While an IME is composing, its letters are not yet the query and its keys are its own. */
export function SearchInput({ label, value, onChange, onKeyDown, ...rest }: SearchInputProps) {
  const [composing, setComposing] = useState<string>();
  return (
    <input
      type="search"
      className="field"
      spellCheck={false}
      autoComplete="off"
      aria-label={label}
      placeholder={label}
      {...rest}
      value={composing ?? value}
      onCompositionStart={(event) => setComposing(event.currentTarget.value)}
      onCompositionEnd={(event) => {
        setComposing(undefined);
        onChange(event.currentTarget.value);
      }}
      onChange={(event) => (composing === undefined ? onChange : setComposing)(event.target.value)}
      onKeyDown={(event) => {
        // Safari ends the composition before the Enter that ends it, and marks that key as 229.
        if (!event.nativeEvent.isComposing && event.keyCode !== 229) onKeyDown?.(event);
      }}
    />
  );
}
