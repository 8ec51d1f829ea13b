import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import './fields.css';

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(value: Value): void;
}

interface ChoiceProps<Value> extends Omit<FieldProps<Value>, 'value'> {
  readonly value: Value | undefined;
  readonly choices: readonly { readonly value: Value; readonly label: ComponentChildren }[];
  /** A line on the current choice. */
  readonly note?: string | undefined;
}

/** One of a few, as a row of radio buttons. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class="field-label">{props.label}</legend>
      <div class="choices">
        {props.choices.map(({ value, label }) => (
          <label class="choice" key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {label}
          </label>
        ))}
      </div>
      {props.note && <p class="field-note">{props.note}</p>}
    </fieldset>
  );
}

export function Switch({ label, value, onChange }: FieldProps<boolean>): JSX.Element {
  return (
    <label class="switch">
      {label}
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}

interface SliderProps extends FieldProps<number> {
  readonly least: number;
  readonly most: number;
}

/** A whole number within limits. */
export function Slider({ label, value, least, most, onChange }: SliderProps): JSX.Element {
  return (
    <label class="slider">
      <span>{label}</span>
      <input
        type="range"
        min={least}
        max={most}
        value={value}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <b aria-hidden="true">{value}</b>
    </label>
  );
}
