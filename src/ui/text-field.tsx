import type { JSX } from 'preact';

interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  readonly labelHidden?: boolean;
  readonly placeholder?: string;
  /** Brings up a keypad of digits. */
  readonly numeric?: boolean;
  readonly maxLength?: number;
  onChange(value: string): void;
}

export function TextField(props: TextFieldProps): JSX.Element {
  return (
    <label class="field">
      <span class={props.labelHidden ? 'spoken-only' : 'field-label'}>{props.label}</span>
      <input
        class="text-input"
        type="text"
        inputMode={props.numeric ? 'decimal' : undefined}
        autocomplete="off"
        spellcheck={false}
        placeholder={props.placeholder}
        maxLength={props.maxLength}
        value={props.value}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </label>
  );
}
