import { type KitMessages, kitMessages } from '../../messages/compiled/index.ts';
import type { FileRefusal } from '../files/file-formats.ts';
import type { MatchRefusal } from '../match/match.ts';
import type { RecordRefusal } from '../match/record.ts';
import type { CellRefusal } from '../rules/grid.ts';
import type { OptionsRefusal } from '../rules/options.ts';
import type { Messages } from './messages.ts';
import { fillIn } from './messages.ts';
import { listed } from './phrases.ts';
import type { Language, Translations } from './translations.ts';
import { inEachLanguage, translate } from './translations.ts';

export type KitRefusal = CellRefusal | MatchRefusal | OptionsRefusal | RecordRefusal | FileRefusal;

/** The wording that all games share. */
export interface KitText extends Omit<KitMessages, 'refusals'> {
  readonly refusals: Messages<KitRefusal>;
}

export function kitTextOf(m: KitMessages, language: Language): KitText {
  return {
    ...m,
    refusals: {
      ...fillIn(m.refusals, { known: (presets: readonly string[]) => listed(presets, language) }),
      'off-board': ({ text }) => m.refusals['off-board']({ text: text.toUpperCase() }),
      'record-too-large': ({ limit }) => m.refusals['record-too-large']({ megabytes: limit / 1e6 }),
      'file-too-large': ({ limit }) => m.refusals['file-too-large']({ megabytes: limit / 1e6 }),
    },
  };
}

export const kitText: Translations<KitText> = inEachLanguage(Object.keys(kitMessages), async (language) =>
  kitTextOf(await translate(kitMessages, language), language),
);
