import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Match } from '../../../core/match/match.ts';
import { starsFor } from '../../../core/puzzles/targets.ts';
import type { EndingMessages } from '../../../messages/compiled/index.ts';
import { MAX_NAME_LENGTH } from '../../../online/protocol.ts';
import { Button } from '../../../ui/button.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { presetName } from '../../play/play-screen.tsx';
import type { PlayContext } from '../../play/wording.ts';
import { links } from '../../services/links.ts';
import { absolute } from '../../services/navigation.ts';
import { LinkBox } from '../../services/page/link-box.tsx';
import { Sheet } from '../../services/page/sheet.tsx';
import { PRODUCT } from '../../services/page/title.ts';
import { publicName, rememberOwn } from '../../services/storage/profiles.ts';
import type { SavedGame } from '../../services/storage/saved-game.ts';
import { dayName } from '../../services/storage/today.ts';
import { scoreOrTime, tryInWords } from '../../services/storage/try-score.ts';
import { boardLink, namedOptions } from './board-link.ts';
import { challengeLink } from './challenge-link.ts';

interface ShareResultProps {
  readonly context: PlayContext;
  readonly match: Match;
  /** The try that counts. */
  readonly first: SavedGame;
  readonly words: EndingMessages['share'];
  onClose(): void;
}

/** The result, with no move in it, and a link that makes it the reader's target. */
function message({ context, match, first, words }: ShareResultProps, name: string): string {
  const { game, text, language } = context;
  const { daily, journey, targets, summary } = first;
  const own = scoreOrTime(match.game, first);
  const title = daily
    ? dayName(daily, language, { year: 'numeric' })
    : journey
      ? text.journeyBoard({ board: journey })
      : presetName(game, match.options, text);
  const heading = `${PRODUCT} · ${game.text.title} · ${title}`;
  const { id } = match.game;
  const ownLink = daily ? links.daily(id, daily) : journey ? links.journeyBoard(id, journey) : undefined;
  if (!own) return [heading, words.unbeaten, absolute(ownLink ?? boardLink(match))].join('\n');

  const stars = targets && '★'.repeat(starsFor(match, own.score, targets)).padEnd(3, '☆');
  // Having seen the board before is help too.
  const assisted = summary.assisted || first.retry === true;
  const result = [
    stars,
    tryInWords(own, match.options, game.text, language),
    assisted && `(${text.assisted})`,
  ];
  const named = daily ?? journey;
  const board = named ? [`${named}`] : [match.seed, namedOptions(match)];
  const link = challengeLink({ game: id, rules: match.game.version, board, ...own, name, assisted });
  return [heading, result.filter(Boolean).join(' '), words.dare, absolute(link)].join('\n');
}

export function ShareResult(props: ShareResultProps): JSX.Element {
  const { words, onClose } = props;
  const [name, setName] = useState(publicName);
  function rename(typed: string): void {
    setName(typed);
    rememberOwn('online.name', typed);
  }
  const text = message(props, name);
  return (
    <Sheet title={words.title} onClose={onClose}>
      <p class="field-note">{words.note}</p>
      <TextField
        label={words.name}
        labelHidden
        placeholder={words.name}
        maxLength={MAX_NAME_LENGTH}
        value={name}
        onChange={rename}
      />
      <LinkBox label={words.message} link={text} lines={5} />
      {'share' in navigator && (
        // Closing the device's own sheet counts as a failure.
        <Button label={words.send} onClick={() => void navigator.share({ text }).catch(() => {})} />
      )}
    </Sheet>
  );
}
