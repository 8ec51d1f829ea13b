import type { JSX } from 'preact';
import { Choice, Slider, Switch } from '../../../ui/fields.tsx';
import type { OptionsProps } from '../../../ui/screen.ts';
import { MAX_COLOURS, MAX_SIDE } from '../board.ts';
import { type ClearOut, type ClearOutOptions, MIN_COLOURS, MIN_SIDE } from '../rules.ts';
import type { ClearOutText } from '../text/text.ts';

export function Options({ options, text, onChange }: OptionsProps<ClearOut, ClearOutText>): JSX.Element {
  const { tiles: _setUp, ...dealt } = options;
  const change = (changes: Partial<ClearOutOptions>): void => onChange({ ...dealt, ...changes });
  const words = text.options;
  const side = { least: MIN_SIDE, most: MAX_SIDE };
  return (
    <>
      <Slider
        label={words.columns}
        value={options.columns}
        {...side}
        onChange={(columns) => change({ columns })}
      />
      <Slider label={words.rows} value={options.rows} {...side} onChange={(rows) => change({ rows })} />
      <Slider
        label={words.colours}
        value={options.colours}
        least={MIN_COLOURS}
        most={MAX_COLOURS}
        onChange={(colours) => change({ colours })}
      />
      <Choice
        label={words.slide}
        value={options.slide}
        choices={(['left', 'right'] as const).map((value) => ({ value, label: words.sides[value] }))}
        onChange={(slide) => change({ slide })}
      />
      <Switch
        label={words.clearable}
        value={options.clearable}
        onChange={(clearable) => change({ clearable })}
      />
    </>
  );
}
