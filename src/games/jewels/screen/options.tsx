import type { JSX } from 'preact';
import { Slider, Switch } from '../../../ui/fields.tsx';
import type { OptionsProps } from '../../../ui/screen.ts';
import { limits } from '../options.ts';
import type { JewelsGame } from '../rules.ts';
import type { JewelsText } from '../text/text.ts';

const sliders = [
  ['columns', limits.side],
  ['rows', limits.side],
  ['colours', limits.colours],
  ['moves', limits.moves],
  ['seconds', limits.seconds],
] as const;

export function Options({ options, text, onChange }: OptionsProps<JewelsGame, JewelsText>): JSX.Element {
  return (
    <>
      {sliders.map(([option, range]) => {
        const value = options[option];
        const change = (chosen: number): void => onChange({ ...options, [option]: chosen });
        return (
          value !== null && (
            <Slider key={option} label={text.options[option]} value={value} {...range} onChange={change} />
          )
        );
      })}
      <Switch
        label={text.options.specials}
        value={options.specials}
        onChange={(specials) => onChange({ ...options, specials })}
      />
    </>
  );
}
