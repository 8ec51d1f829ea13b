import type { JSX } from 'preact';
import { Slider, Switch } from '../../../ui/fields.tsx';
import type { OptionsProps } from '../../../ui/screen.ts';
import { limits } from '../options.ts';
import type { Trails } from '../rules.ts';
import type { TrailsText } from '../text/text.ts';

export function MapOptions({ options, text, onChange }: OptionsProps<Trails, TrailsText>): JSX.Element {
  const { difficulty, ...usual } = options;
  return (
    <>
      {(['columns', 'rows', 'flags'] as const).map((option) => (
        <Slider
          key={option}
          label={text.options[option]}
          value={options[option]}
          least={limits[option][0]}
          most={limits[option][1]}
          onChange={(value) => onChange({ ...options, [option]: value })}
        />
      ))}
      <Switch
        label={text.options.hard}
        value={difficulty === 'hard'}
        onChange={(hard) => onChange(hard ? { ...usual, difficulty: 'hard' } : usual)}
      />
    </>
  );
}
