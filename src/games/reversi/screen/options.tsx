import type { JSX } from 'preact';
import { Choice } from '../../../ui/fields.tsx';
import type { OptionsProps } from '../../../ui/screen.ts';
import { BLACK } from '../board.ts';
import type { Reversi } from '../rules.ts';
import { HANDICAP_CORNERS } from '../start.ts';
import type { ReversiText } from '../text/text.ts';
import { Editor } from './editor.tsx';

type Props = OptionsProps<Reversi, ReversiText>;

/** Each control replaces the options whole, since a game has only one start. */
export function Options(props: Props): JSX.Element {
  return (
    <>
      <HandicapChoice {...props} />
      <Editor {...props} />
    </>
  );
}

function HandicapChoice({ options: { handicap }, text, you, onChange }: Props): JSX.Element {
  const words = text.handicap;
  const seat = handicap?.seat ?? you ?? BLACK;
  const counts = HANDICAP_CORNERS.map((_, index) => ({ value: index + 1, label: index + 1 }));
  return (
    <>
      <div class="handicap-corners">
        <Choice
          label={words.corners}
          value={handicap?.corners ?? 0}
          choices={[{ value: 0, label: words.none }, ...counts]}
          onChange={(corners) => onChange(corners > 0 ? { handicap: { seat, corners } } : {})}
        />
      </div>
      {handicap && (
        <Choice
          label={words.givenTo}
          value={seat}
          choices={text.seats.map((side, value) => ({
            value,
            label: you === undefined ? side : words.side({ side, you: value === you }),
          }))}
          onChange={(value) => onChange({ handicap: { ...handicap, seat: value } })}
        />
      )}
    </>
  );
}
