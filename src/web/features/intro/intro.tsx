import type { ComponentType, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Match } from '../../../core/match/match.ts';
import { freshSeed } from '../../../core/match/seed.ts';
import { presetOf, readOptions } from '../../../core/rules/options.ts';
import { translate } from '../../../core/wording/translations.ts';
import {
  type ClockMessages,
  clockMessages,
  type IntroMessages,
  introMessages,
  ratingMessages,
} from '../../../messages/compiled/index.ts';
import { Button } from '../../../ui/button.tsx';
import { Choice } from '../../../ui/fields.tsx';
import { Icon } from '../../../ui/icon.tsx';
import type { GameScreen } from '../../../ui/screen.ts';
import { Demonstration, Rules } from '../../play/help.tsx';
import type { OfferProps } from '../../play/loaded-game.ts';
import { type LoadedGame, loadGame } from '../../play/loaded-game.ts';
import { analysisLinks } from '../../services/analysis-links.ts';
import type { AppContext } from '../../services/app-context.ts';
import { type Screen, useApp } from '../../services/app-context.ts';
import { links } from '../../services/links.ts';
import { go } from '../../services/navigation.ts';
import { ClockChoice, readClock, writeClock } from '../../services/page/clock-choice.tsx';
import { Page } from '../../services/page/page.tsx';
import { useShortcuts } from '../../services/page/shortcuts.ts';
import { GamePicture, loadThumbnail, type Thumbnail } from '../../services/page/thumbnail.tsx';
import { listGames } from '../../services/storage/library.ts';
import { startSetup } from '../../services/storage/new-game.ts';
import { experienceIn, Ratings, rememberExperience } from '../../services/storage/ratings.ts';
import { defaultSetup, lastSetup, rememberSetup, type Setup } from '../../services/storage/setup.ts';
import { today } from '../../services/storage/today.ts';
import { dailyOptions } from '../../services/storage/tries.ts';
import { companyOf, withCompany } from './company.ts';
import type { Matching } from './opponent.tsx';
import { Seats } from './seats.tsx';
import './intro.css';

/** `loadOffer` gives the form for an online match, where there is a server. */
export function introScreen(loadOffer: (app: AppContext) => Promise<IntroProps['Offer']>): Screen {
  return async (app) => {
    const [game, Offer, words, clockWords, ratingWords, { games }] = await Promise.all([
      loadGame(app, app.path[0]),
      loadOffer(app),
      translate(introMessages, app.language),
      translate(clockMessages, app.language),
      translate(ratingMessages, app.language),
      listGames(),
    ]);
    return (
      <Intro
        game={game}
        words={words}
        clockWords={clockWords}
        matching={{ ratings: await Ratings.load(game.entry), games, words: ratingWords }}
        Options={game.screen.Options ?? (await game.screen.loadOptions?.())}
        withFriend={app.path[1] === 'friend'}
        thumbnail={await loadThumbnail(game.entry, app.language)}
        Offer={Offer}
      />
    );
  };
}

interface IntroProps {
  readonly game: LoadedGame;
  readonly words: IntroMessages;
  readonly clockWords: ClockMessages;
  readonly matching: Matching;
  readonly Options: GameScreen['Options'];
  /** It opens ready for a game with a friend. */
  readonly withFriend: boolean;
  readonly thumbnail: Thumbnail;
  readonly Offer: ComponentType<OfferProps> | undefined;
}

function Intro(props: IntroProps): JSX.Element {
  const { game, words, clockWords, matching, Options, withFriend, thumbnail, Offer } = props;
  const { text } = useApp();
  const { entry, screen } = game;
  const rules = entry.game;
  const [setup, setSetup] = useState(() => {
    const last = lastSetup(entry);
    const gone = last.opponent === 'online' && !Offer;
    if (withFriend)
      return withCompany(entry, last, last.opponent === 'online' && Offer ? 'online' : 'friend');
    return gone ? { ...last, opponent: defaultSetup(entry).opponent } : last;
  });
  const [wasCustom] = useState(presetOf(rules, setup.options) === undefined);

  const checked = readOptions(rules, setup.options);
  const preset = presetOf(rules, setup.options);
  const seats = rules.seats(setup.options);
  // A position that was set up may be over before it starts. The game's own controls say so.
  const isOver = useMemo(
    () =>
      checked.ok && !preset && seats > 1 && Match.start(rules, checked.value, freshSeed()).outcome !== null,
    [setup.options],
  );
  const options = checked.ok && !isOver ? checked.value : undefined;
  const analysis = entry.coach && options && analysisLinks.start(rules.id, options);
  const online = Offer && seats > 1 && setup.opponent === 'online';
  const explained = options ?? defaultSetup(entry).options;
  const [clock, setClock] = useState(() => writeClock(setup.clock));
  const mayBeTimed = seats > 1 && (setup.opponent === 'computer' || setup.opponent === 'friend');
  const ready = options && !(mayBeTimed && readClock(clock) === undefined);

  function change(changes: Partial<Setup>): void {
    // A handicap stays with the player who changes sides.
    const swapped = changes.seat !== undefined && rules.rematchOptions?.(setup.options);
    const next = { ...setup, ...(swapped && { options: swapped }), ...changes };
    setSetup(next);
    if (readOptions(rules, next.options).ok) rememberSetup(entry, next);
  }

  function changeClock(typed: string): void {
    setClock(typed);
    change({ clock: readClock(typed) ?? undefined });
  }

  async function start(): Promise<void> {
    if (!ready || online) return;
    // The question was on the page, with its first answer chosen.
    if (companyOf(entry, setup) === 'computer' && !experienceIn(rules.id))
      rememberExperience(rules.id, 'new');
    go(await startSetup(entry, { ...setup, options }));
  }
  useShortcuts({ Enter: start, ' ': start });

  return (
    <Page title={game.text.title}>
      <div class="intro">
        <section class="card intro-choices">
          {Object.keys(rules.presets).length > 1 && (
            <Choice
              label={words.variant}
              value={preset}
              choices={Object.keys(rules.presets).map((value) => ({
                value,
                label: game.text.presets[value]?.name ?? value,
              }))}
              note={
                preset === undefined
                  ? (game.text.variant?.(setup.options) ?? text.custom)
                  : game.text.presets[preset]?.summary
              }
              onChange={(value) => change({ options: rules.presets[value] ?? setup.options })}
            />
          )}
          <Seats
            game={game}
            words={words}
            matching={matching}
            setup={setup}
            onlineOffered={Boolean(Offer)}
            onChange={change}
          />
          {mayBeTimed && (
            <ClockChoice
              words={clockWords}
              value={clock}
              notes={{ timed: setup.opponent === 'computer' ? clockWords.onlyYou : undefined }}
              onChange={changeClock}
            />
          )}
          {Options && (
            <details class="more-options" open={wasCustom}>
              <summary>
                {words.moreOptions}
                <Icon name="next" />
              </summary>
              <div class="section">
                <Options
                  options={setup.options}
                  text={game.text}
                  you={setup.opponent === 'computer' || online ? setup.seat : undefined}
                  onChange={(next) => change({ options: next })}
                />
                {analysis && preset === undefined && (
                  <Button icon="branch" label={words.analyseThis} href={analysis} />
                )}
              </div>
            </details>
          )}
          {!checked.ok && (
            <p class="banner error" role="alert">
              {game.explain(checked.refusal, setup.options)}
            </p>
          )}
          {online ? (
            <Offer game={game} options={options} seat={setup.seat} />
          ) : (
            <Button look="primary" icon="play" label={words.start} disabled={!ready} onClick={start} />
          )}
        </section>
        <section class="section intro-rules">
          {screen.Demo ? <Demonstration game={game} /> : <GamePicture thumbnail={thumbnail} />}
          <div class="row even">
            {entry.lesson && <Button icon="cap" label={words.learn} href={links.lesson(rules.id)} />}
            {entry.puzzles && (
              <Button icon="hint" label={text.hall.toPuzzles} href={links.puzzles(rules.id)} />
            )}
            {entry.journey && <Button icon="flag" label={text.journey} href={links.journey(rules.id)} />}
            {dailyOptions(entry, today()) && (
              <Button icon="calendar" label={text.daily} href={links.daily(rules.id)} />
            )}
            {analysis && <Button icon="branch" label={words.analysis} href={analysis} />}
          </div>
          {game.text.rules(explained).length > 0 && <h2>{game.words.howToPlay}</h2>}
          <Rules game={game} options={explained} />
        </section>
      </div>
    </Page>
  );
}
