import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import type { Seat } from '../../../core/rules/game.ts';
import { translate } from '../../../core/wording/translations.ts';
import { Button } from '../../../ui/button.tsx';
import { animationMs } from '../../play/loaded-game.ts';
import { type OpenedGame, openSaved } from '../../play/open-saved.ts';
import { PlayScreen } from '../../play/play-screen.tsx';
import { Redirect, type Screen, useApp } from '../../services/app-context.ts';
import { links } from '../../services/links.ts';
import { useLoaded } from '../../services/page/loaded.ts';
import { notify } from '../../services/page/toast.tsx';
import { company, levelName, seatNames } from '../../services/storage/describe.ts';
import { listGames, unsaved } from '../../services/storage/library.ts';
import { chooseProfile, currentProfile, listProfiles, ownersAmong } from '../../services/storage/profiles.ts';
import { Ratings } from '../../services/storage/ratings.ts';
import { isUntouched, ownSeat, type SavedGame, seatsOf } from '../../services/storage/saved-game.ts';
import { wasTaught } from '../../services/storage/taught.ts';
import { LocalController } from './controller.ts';
import { TargetsBar } from './targets-bar.tsx';
import type { Timing } from './timing.ts';

/** Time to see what one's move did before the curtain falls. */
const CURTAIN_DELAY_MS = 700;

export const localScreen: Screen = async (app) => {
  const opened = await openSaved(app, app.path[0]);
  const { saved } = opened;
  if (seatsOf(saved.seating, 'other').length > 0) {
    return new Redirect(links.review(saved.id));
  }
  const owners = ownersAmong(listProfiles(), saved.profiles);
  if (owners[0] && !owners.some(({ id }) => id === currentProfile().id)) {
    // Back may lead to another's game, whose result is theirs.
    chooseProfile(owners[0].id);
    notify(opened.game.words.playingAs({ name: owners[0].name }));
  }
  const [{ games }, idea, ratings, curtain, timing] = await Promise.all([
    listGames(),
    ideaOf(opened, app.language),
    ownSeat(saved.seating) !== undefined && saved.seating.length > 1
      ? Ratings.load(opened.game.entry)
      : undefined,
    seatsOf(saved.seating, 'person').length > 1 ? import('./curtain.tsx') : undefined,
    loadTiming(opened),
  ]);
  const others = games.filter(({ id }) => id !== saved.id);
  const left = saved.firstRating !== undefined && isUntouched(saved) && ratings?.underWay(others);
  if (left) return (await import('./leaving.tsx')).askAboutLeaving(app, left.id, saved);
  return (
    <LocalPlay
      opened={opened}
      others={others}
      idea={idea}
      ratings={ratings}
      timing={timing}
      Curtain={curtain?.Curtain}
    />
  );
};

async function loadTiming({ saved, match }: OpenedGame): Promise<Timing | undefined> {
  const isTimed = saved.clock || match.game.timeLimit?.(match.options) !== undefined;
  return isTimed ? (await import('./timing.ts')).timingOf(saved) : undefined;
}

async function ideaOf({ game, saved }: OpenedGame, language: string): Promise<LocalPlayProps['idea']> {
  const { journey } = game.entry;
  if (!journey || !saved.journey) return undefined;
  const [boards, ideas] = await Promise.all([journey.load(), translate(journey.text, language)]);
  return ideas[boards[saved.journey - 1]?.idea ?? ''];
}

interface LocalPlayProps {
  readonly opened: OpenedGame;
  /** The profile's other matches, latest first. */
  readonly others: readonly SavedGame[];
  /** What a journey's board is about. */
  readonly idea: { readonly name: string; readonly tip: string } | undefined;
  /** Only for one person against the computer. */
  readonly ratings: Ratings | undefined;
  readonly timing: Timing | undefined;
  /** Only for two people at one device. */
  readonly Curtain: typeof import('./curtain.tsx').Curtain | undefined;
}

function LocalPlay({ opened, others, idea, ratings, timing, Curtain }: LocalPlayProps): JSX.Element {
  const { game, saved } = opened;
  const { words } = game;
  const app = useApp();
  const { text, faults, createWorker } = app;
  const controller = useMemo(() => new LocalController(opened, createWorker, timing), [opened]);
  useLayoutEffect(() => controller.open(), [controller]);

  const { match, awaited } = controller;
  const names = seatNames(saved, text, game.text.seats);
  const { fresh } = controller.scene.value;
  useEffect(() => {
    if (awaited === undefined || controller.holder.value === undefined) return;
    const timer = setTimeout(() => controller.handTo(undefined), animationMs(game, fresh) + CURTAIN_DELAY_MS);
    return () => clearTimeout(timer);
  }, [awaited, fresh]);

  const newcomer =
    game.entry.lesson &&
    !wasTaught(match.game.id) &&
    others.every((other) => other.record.game !== match.game.id || isUntouched(other));
  const alone = match.seats === 1;
  const label = saved.journey ? text.hall.board({ board: saved.journey }) : company(saved, text, []);
  // Fetched behind the first move, so that neither the start nor the end waits for it.
  const ending = useLoaded(async () =>
    (await import('./ending.tsx')).loadEnding(app, opened, controller, others, ratings),
  );
  const rating = useLoaded(
    async () => ratings && (await import('./rated.tsx')).loadRated(app, opened, ratings, others),
  );

  function seatDetail(seat: Seat): ComponentChildren {
    const occupant = saved.seating[seat];
    if (timing && controller.msLeft(seat) < Infinity) {
      return (
        <timing.Clock
          label={words.timeLeft}
          running={controller.isTicking(seat)}
          left={() => controller.msLeft(seat)}
        />
      );
    }
    const figure = rating?.detail(match, seat);
    if (occupant?.kind === 'computer')
      return (
        <>
          {levelName(text, occupant.level)}
          {figure && <> · {figure}</>}
        </>
      );
    if (figure) return figure;
    if (alone) return label || ending?.best;
    return names[seat] === game.text.seats[seat] ? undefined : game.text.seats[seat];
  }

  return (
    <PlayScreen
      game={game}
      controller={controller}
      names={names}
      seatDetail={seatDetail}
      cover={
        Curtain &&
        awaited !== undefined &&
        controller.holder.value === undefined && (
          <Curtain
            words={words.curtain}
            name={names[awaited] ?? ''}
            onReady={() => controller.handTo(awaited)}
          />
        )
      }
      banners={
        <>
          {unsaved.value.has(saved.id) && (
            <p class="banner" role="alert">
              {faults.notSaving}
            </p>
          )}
          {controller.computerFailed.value && (
            <p class="banner error" role="alert">
              {words.computerFailed}
              <Button label={faults.retry} onClick={() => controller.retryComputer()} />
            </p>
          )}
          {rating?.notices(match)}
        </>
      }
      remark={rating?.reason(match)}
      greeting={
        newcomer &&
        !match.played[controller.scene.value.seat] && (
          <Button icon="cap" label={words.lesson.offer} href={links.lesson(match.game.id)} />
        )
      }
      subtitle={idea?.name}
      tip={match.played[0] ? undefined : idea?.tip}
      targets={(sight) =>
        alone &&
        (game.entry.targets || saved.challenges) && (
          <TargetsBar
            game={game}
            options={match.options}
            sight={sight}
            targets={controller.targets.value}
            challenges={saved.challenges}
          />
        )
      }
      menuItems={ending?.menuItems}
      result={ending?.result}
    />
  );
}
