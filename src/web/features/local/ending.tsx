import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Match } from '../../../core/match/match.ts';
import { JOURNEY_LENGTH } from '../../../core/puzzles/journey.ts';
import { clockFace } from '../../../core/wording/clock-face.ts';
import { translate } from '../../../core/wording/translations.ts';
import { type EndingMessages, endingMessages } from '../../../messages/compiled/index.ts';
import { Button, type ButtonProps } from '../../../ui/button.tsx';
import type { MenuItem } from '../../play/menu.tsx';
import type { OpenedGame } from '../../play/open-saved.ts';
import type { PlayScreenProps } from '../../play/play-screen.tsx';
import { Result, rematchButton, reviewButton } from '../../play/result.tsx';
import { type PlayContext, wasSolved } from '../../play/wording.ts';
import { type AppContext, useApp } from '../../services/app-context.ts';
import { links } from '../../services/links.ts';
import { absolute, redirect } from '../../services/navigation.ts';
import { LinkBox } from '../../services/page/link-box.tsx';
import { loadThumbnail, type Thumbnail } from '../../services/page/thumbnail.tsx';
import { bestInWords, personalBest } from '../../services/storage/bests.ts';
import { levelName } from '../../services/storage/describe.ts';
import { factsOf } from '../../services/storage/facts.ts';
import { withMatch } from '../../services/storage/from-match.ts';
import type { Ratings } from '../../services/storage/ratings.ts';
import type { SavedGame } from '../../services/storage/saved-game.ts';
import { lastSetup } from '../../services/storage/setup.ts';
import { levelFaced, resultOf, tallyAgainst } from '../../services/storage/tally.ts';
import {
  dailyOptions,
  dailyTries,
  isAlone,
  isSolved,
  starsOf,
  triesAmong,
} from '../../services/storage/tries.ts';
import { secondsOf } from '../../services/storage/try-score.ts';
import { boardLink } from './board-link.ts';
import { isTryAt, openBoard } from './boards.ts';
import { comparisons } from './comparisons.ts';
import type { LocalController } from './controller.ts';
import { ratingNotes } from './rating-notes.ts';
import { ShareResult } from './share-result.tsx';

/** The parts of the play screen that come from the device's other games. */
export interface Ending extends Pick<PlayScreenProps, 'result' | 'menuItems'> {
  readonly best: string | undefined;
}

export async function loadEnding(
  app: AppContext,
  { game, match, saved }: OpenedGame,
  controller: LocalController,
  others: readonly SavedGame[],
  ratings: Ratings | undefined,
): Promise<Ending> {
  const { daily } = saved;
  const unplayed = app.catalogue.find(
    (entry) =>
      daily &&
      entry.game.id !== match.game.id &&
      dailyOptions(entry, daily) &&
      !dailyTries(entry.game, daily, others)[0]?.summary.outcome,
  );
  const [words, nextDaily] = await Promise.all([
    translate(endingMessages, app.language),
    unplayed && loadThumbnail(unplayed, app.language),
  ]);
  const best = personalBest(match.game, match.options, others);
  const shareBoard: MenuItem = {
    label: words.shareBoard,
    icon: 'link',
    content: () => (
      <>
        <p class="soft">{words.shareBoardNote}</p>
        <LinkBox label={words.shareBoard} link={absolute(boardLink(match))} />
      </>
    ),
  };
  return {
    best: best === undefined ? undefined : words.best({ score: bestInWords(best, match, game.text, app) }),
    menuItems: match.seats === 1 ? [shareBoard] : [],
    result(context, justEnded) {
      // Its time stays as it was stored, by which the streak is counted.
      const ended = {
        ...withMatch(controller.saved, controller.match, saved.record),
        ...(!justEnded && { updated: saved.updated }),
      };
      const Card = isAlone(ended) ? PuzzleEnding : MatchEnding;
      return <Card {...{ context, justEnded, controller, ended, others, words, nextDaily, ratings }} />;
    },
  };
}

interface EndingProps {
  readonly context: PlayContext;
  readonly justEnded: boolean;
  readonly controller: LocalController;
  readonly ended: SavedGame;
  readonly others: readonly SavedGame[];
  readonly words: EndingMessages;
  /** A game whose board of the same day is still to be played. */
  readonly nextDaily: Thumbnail | undefined;
  readonly ratings: Ratings | undefined;
}

function MatchEnding({
  context,
  justEnded,
  controller,
  ended,
  others,
  words,
  ratings,
}: EndingProps): JSX.Element {
  const { game, text } = context;
  const games = [ended, ...others.filter(({ record }) => record.game === ended.record.game)];
  const level = resultOf(ended) && levelFaced(ended);
  const { won, assisted, drawn, lost } = tallyAgainst(level, games);
  const rematch = rematchButton(context, () => controller.rematch());
  const player = ratings?.of(games);
  const suited = level && ratings?.levels(context.options) && player?.pairing(context.options).level;
  const other: ButtonProps | undefined =
    suited && suited !== level
      ? {
          icon: 'play',
          label: words.nextLevel({ level: levelName(text, suited) }),
          onClick: () => controller.rematch(suited),
        }
      : undefined;
  // A level that the player chose, or was set, stays the obvious one.
  const isFixed = ended.homework || lastSetup(game.entry).fixedLevel;
  const [next, second] = other && !isFixed ? [other, rematch] : [rematch, other];
  const notes = level
    ? [
        ...(player ? ratingNotes(player, ended, words) : []),
        { text: words.tally({ level: levelName(text, level), won: won + assisted, drawn, lost }) },
      ]
    : [];
  return (
    <Result context={context} justEnded={justEnded} notes={notes.slice(0, 2)} next={next}>
      {second && <Button {...second} />}
      <Button {...reviewButton(context)} href={links.review(ended.id)} />
    </Result>
  );
}

function PuzzleEnding(props: EndingProps): JSX.Element {
  const { context, justEnded, controller, ended, others, words, nextDaily } = props;
  const app = useApp();
  const [sharing, setSharing] = useState(false);
  const { match } = controller;
  const { game, options, seed } = match;
  const tries = triesAmong([ended, ...others], isTryAt(match));
  const [first = ended] = tries;
  const { best } = starsOf(game, [ended]);
  const timed = wasSolved(context) !== undefined;

  const tryAgain: ButtonProps = {
    icon: 'undo',
    label: words.tryAgain,
    onClick: () =>
      void openBoard({ start: Match.start(game, options, seed), facts: factsOf(ended) }, 'again').then(
        redirect,
      ),
  };
  const share: ButtonProps = { icon: 'link', label: words.share.button, onClick: () => setSharing(true) };
  // Back then leads to the map or the hall, and not through every board played.
  const onward = (label: string, link: string): ButtonProps => ({
    icon: 'play',
    label,
    onClick: () => redirect(link),
  });

  function nextStep(): ButtonProps {
    const { journey, daily, challenges, homework } = ended;
    if (homework) return tryAgain;
    if (journey && starsOf(game, tries).best === 0) return tryAgain;
    if (journey === JOURNEY_LENGTH) return onward(words.toMap, links.journey(game.id));
    if (journey) return onward(words.nextBoard, links.journeyBoard(game.id, journey + 1));
    if (nextDaily)
      return onward(
        words.nextDaily({ game: nextDaily.text.title }),
        links.daily(nextDaily.entry.game.id, daily),
      );
    if (challenges) return { ...share, label: words.share.answer };
    return daily ? share : rematchButton(context, () => controller.rematch());
  }
  const next = nextStep();

  return (
    <Result
      context={context}
      justEnded={justEnded}
      stars={ended.targets && { counted: first === ended ? starsOf(game, tries).counted : 0, best }}
      time={timed ? words.time({ solved: isSolved(ended), time: clockFace(secondsOf(ended)) }) : undefined}
      notes={comparisons({ ...props, first, match, app })}
      next={next}
    >
      {next !== tryAgain && <Button {...tryAgain} />}
      {next.onClick !== share.onClick && <Button {...share} />}
      <Button {...reviewButton(context)} href={links.review(ended.id)} />
      {sharing && (
        <ShareResult
          context={context}
          match={match}
          first={{ ...first, ...factsOf(ended) }}
          words={words.share}
          onClose={() => setSharing(false)}
        />
      )}
    </Result>
  );
}
