import type { AppMessages, RatingMessages } from '../../../messages/compiled/index.ts';
import { levelName } from '../storage/describe.ts';
import type { PlayerRating } from '../storage/ratings.ts';

/** Why the rating leads to the opponent that it does. */
export function pairingInWords(
  player: PlayerRating,
  options: object,
  words: RatingMessages,
  text: AppMessages,
): string {
  const { level, why } = player.pairing(options);
  return words.why[why]({ level: levelName(text, level), rating: `${Math.round(player.now.rating)}` });
}
