import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import type { Seat } from '../../../core/rules/game.ts';
import { translate } from '../../../core/wording/translations.ts';
import { Button } from '../../../ui/button.tsx';
import { animationMs } from '../../play/loaded-game.ts';
import { type OpenedGame, openSaved } from '../../play/open-saved.ts';
import { PlayScreen, type RefereedProps } from '../../play/play-screen.tsx';
import { type AppContext, Redirect, type Screen, useApp } from '../../services/app-context.ts';
import { links } from '../../services/links.ts';
import { useLoaded } from '../../services/page/loaded.ts';
import { notify } from '../../services/page/toast.tsx';
import { company, levelName, seatNames } from '../../services/storage/describe.ts';
import { listGames, unsaved } from '../../services/storage/library.ts';
import { chooseProfile, currentProfile, listProfiles, ownersAmong } from '../../services/storage/profiles.ts';
import { Ratings } from '../../services/storage/ratings.ts';
import { isUntouched, ownSeat, type SavedGame, seatsOf } from '../../services/storage/saved-game.ts';
import { wasTaught } from '../../services/storage/taught.ts';
import { isAlone } from '../../services/storage/tries.ts';
import { LocalController } from './controller.ts';
import { TargetsBar } from './targets-bar.tsx';
import type { Timing } from './timing.tsx';

/** `Play` may add to the play screen, and is trusted with the whole match. */
export async function localScreen(
  app: AppContext,
  Play: LocalPlayProps['Play'] = PlayScreen,
): ReturnType<Screen> {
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
    seatsOf(saved.seating, 'person').length > 1 ? import('../../play/curtain.tsx') : undefined,
    loadTiming(opened, app.language),
  ]);
  const others = games.filter(({ id }) => id !== saved.id);
  const left = saved.firstRating !== undefined && isUntouched(saved) && ratings?.underWay(others);
  if (left) return (await import('./leaving.tsx')).askAboutLeaving(app, left.id, saved);
  return (
    <LocalPlay
      Play={Play}
      opened={opened}
      others={others}
      idea={idea}
      ratings={ratings}
      timing={timing}
      curtain={curtain}
    />
  );
}

async function loadTiming(opened: OpenedGame, language: string): Promise<Timing | undefined> {
  const { game, saved, match } = opened;
  if (saved.clock || match.game.timeLimit?.(match.options) !== undefined)
    return (await import('./timing.tsx')).countdownOf(opened);
  return isAlone(saved) && !game.entry.targets
    ? (await import('./count-up.tsx')).countUpOf(opened, language)
    : undefined;
}

async function ideaOf({ game, saved }: OpenedGame, language: string): Promise<LocalPlayProps['idea']> {
  const { journey } = game.entry;
  if (!journey || !saved.journey) return undefined;
  const [boards, ideas] = await Promise.all([journey.load(), translate(journey.text, language)]);
  return ideas[boards[saved.journey - 1]?.idea ?? ''];
}

interface LocalPlayProps {
  readonly Play: ComponentType<RefereedProps>;
  readonly opened: OpenedGame;
  /** The profile's other matches, latest first. */
  readonly others: readonly SavedGame[];
  /** What a journey's board is about. */
  readonly idea: { readonly name: string; readonly tip: string } | undefined;
  /** Only for one person against the computer. */
  readonly ratings: Ratings | undefined;
  readonly timing: Timing | undefined;
  /** Only for two people at one device. */
  readonly curtain: typeof import('../../play/curtain.tsx') | undefined;
}

function LocalPlay({ Play, opened, others, idea, ratings, timing, curtain }: LocalPlayProps): JSX.Element {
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
    if (!curtain || awaited === undefined || controller.holder.value === undefined) return;
    const timer = setTimeout(
      () => controller.handTo(undefined),
      animationMs(game, fresh) + curtain.CURTAIN_DELAY_MS,
    );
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
    const clock = timing?.clockOf(controller.session, seat, ending?.best);
    if (clock) return clock;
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
    <Play
      game={game}
      controller={controller}
      names={names}
      seatDetail={seatDetail}
      cover={
        curtain &&
        awaited !== undefined &&
        controller.holder.value === undefined && (
          <curtain.Curtain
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
          <Button icon="cap" label={words.learn} href={links.lesson(match.game.id)} />
        )
      }
      subtitle={idea?.name}
      tip={match.played[0] ? undefined : idea?.tip}
      targets={(sight) =>
        alone &&
        (game.entry.targets || saved.challenges?.some(({ timed }) => !timed)) && (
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
