import type { JSX } from 'preact';
import { levelsOf } from '../../../catalogue/bots.ts';
import { Choice } from '../../../ui/fields.tsx';
import { currentProfile, otherProfiles } from '../../services/storage/profiles.ts';
import { companyOf, presetFor, withCompany } from './company.ts';
import { LevelSlider } from './level-slider.tsx';
import { Opponent, type SetupProps } from './opponent.tsx';

/** Who takes each seat. */
export function Seats(props: SetupProps & { readonly onlineOffered: boolean }): JSX.Element {
  const { game, words, matching, setup, onlineOffered, onChange } = props;
  const levels = levelsOf(game.entry);
  const opponent = companyOf(game.entry, setup);
  const alone = game.entry.game.seats(setup.options) === 1;
  const forTwo = !alone || presetFor(game.entry, 2) !== undefined;
  const offered = {
    alone: alone || presetFor(game.entry, 1) !== undefined,
    computer: forTwo && levels.length > 0,
    friend: forTwo,
    online: forTwo && onlineOffered,
    watch: levels.length > 0,
  };
  const opponents = (['alone', 'computer', 'friend', 'online', 'watch'] as const)
    .filter((value) => offered[value])
    .map((value) => ({ value, label: words.opponents[value] }));

  function levelChoice(index: number, label: string): JSX.Element {
    return (
      <LevelSlider
        game={game}
        words={words}
        label={label}
        level={setup.levels[index] ?? ''}
        ratings={matching.ratings?.levels(setup.options)}
        onChange={(value) => onChange({ levels: setup.levels.with(index, value) })}
      />
    );
  }

  const friends = opponent === 'friend' ? otherProfiles() : [];
  const friend = friends.find(({ id }) => id === setup.friend);
  const { SeatMark } = game.screen;
  const seatName = (seat: number): string => game.text.seats[seat] ?? `${seat + 1}`;
  return (
    <>
      {opponents.length > 1 && (
        <Choice
          label={words.opponent}
          value={opponent}
          choices={opponents}
          onChange={(value) => onChange(withCompany(game.entry, setup, value))}
        />
      )}
      {opponent === 'computer' && <Opponent {...props} />}
      {friends.length > 0 && (
        <Choice
          label={words.friend}
          value={friend?.id ?? ''}
          choices={[
            ...friends.map(({ id, name }) => ({ value: id, label: <bdi>{name}</bdi> })),
            { value: '', label: words.guest },
          ]}
          onChange={(chosen) => onChange({ friend: chosen })}
        />
      )}
      {opponent === 'watch' && alone && levelChoice(0, words.level)}
      {opponent === 'watch' && !alone && levelChoice(0, words.levelOf({ seat: seatName(0) }))}
      {opponent === 'watch' && !alone && levelChoice(1, words.levelOf({ seat: seatName(1) }))}
      {(opponent === 'computer' || opponent === 'online' || friend) && (
        <Choice
          label={friend ? words.sideOf({ name: currentProfile().name }) : words.side}
          value={setup.seat}
          choices={([0, 1] as const).map((value) => ({
            value,
            label: (
              <>
                {SeatMark && (
                  <svg class="side-mark" viewBox="0 0 100 100" aria-hidden="true">
                    <SeatMark seat={value} />
                  </svg>
                )}
                {seatName(value)}
              </>
            ),
          }))}
          onChange={(seat) => onChange({ seat })}
        />
      )}
    </>
  );
}
