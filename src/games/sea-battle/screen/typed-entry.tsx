import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../../core/rules/game.ts';
import { fromInputMethod } from '../../../core/rules/input-method.ts';
import { Button } from '../../../ui/button.tsx';
import { TextField } from '../../../ui/text-field.tsx';

/** The seats whose latest ship or shot was typed, and which so get the field again. It outlasts the curtain. */
export const typists = new Set<Seat>();

interface TypedEntryProps {
  readonly label: string;
  readonly placeholder: string;
  readonly action: string;
  readonly disabled?: boolean;
  /** A press on the button leaves the focus where it is, so that the board keeps its aim. */
  readonly keepsAim?: boolean;
  /** False if what was typed is refused. It then stays, selected, to be mended or typed over. */
  onEnter(typed: string): boolean;
}

export function TypedEntry({
  label,
  placeholder,
  action,
  disabled = false,
  keepsAim = false,
  onEnter,
}: TypedEntryProps): JSX.Element {
  const [typed, setTyped] = useState('');
  return (
    <form
      class="sea-typed"
      onMouseDown={(event) => {
        if (keepsAim && (event.target as Element).closest('button')) event.preventDefault();
      }}
      onSubmit={(event) => {
        event.preventDefault();
        if (onEnter(fromInputMethod(typed))) setTyped('');
        else if (typed) event.currentTarget.querySelector('input')?.select();
      }}
    >
      <TextField
        label={label}
        labelHidden
        placeholder={placeholder}
        maxLength={24}
        value={typed}
        onChange={setTyped}
      />
      <Button label={action} disabled={disabled} submits />
    </form>
  );
}
