import type { BoardProps } from '../../../ui/screen.ts';
import type { SeaBattle } from '../rules.ts';
import type { SeaBattleText } from '../text/text.ts';

export type SeaProps = BoardProps<SeaBattle, SeaBattleText>;
