import type { JSX } from 'preact';
import type { Terms } from '../../../clubs/club.ts';
import type { Game } from '../../../core/rules/game.ts';
import { Choice } from '../../../ui/fields.tsx';
import { ClockChoice, readClock } from '../page/clock-choice.tsx';
import type { Thumbnails } from '../page/thumbnails.ts';
import { useClub } from './context.ts';

/** As the fields hold them: the clock is text. */
export type TypedTerms = Omit<Terms, 'clock'> & { readonly clock: string };

export function presetsFor(game: Game | undefined, seats: number): string[] {
  return Object.entries(game?.presets ?? {}).flatMap(([name, options]) =>
    game?.seats(options) === seats ? name : [],
  );
}

function gamesForTwo(thumbnails: Thumbnails): string[] {
  return [...thumbnails].flatMap(([id, { entry }]) => (presetsFor(entry.game, 2).length > 0 ? id : []));
}

/** Those of the club's latest tournament, since a club mostly plays one game. */
export function usualTerms(thumbnails: Thumbnails, latest: Terms | undefined): TypedTerms {
  const game = latest?.game ?? gamesForTwo(thumbnails)[0] ?? '';
  return {
    game,
    preset: latest?.preset ?? presetsFor(thumbnails.get(game)?.entry.game, 2)[0] ?? '',
    clock: '5+3',
  };
}

export function readTerms({ game, preset, clock }: TypedTerms): Terms | undefined {
  const read = readClock(clock);
  return read === undefined ? undefined : { game, preset, clock: read };
}

interface FieldsProps<Value> {
  readonly value: Value;
  onChange(value: Value): void;
}

type Variant = Pick<Terms, 'game' | 'preset'>;

/** A game among `games`, and one of its presets for that many `seats`. */
export function GameFields({
  games,
  seats,
  value,
  onChange,
}: FieldsProps<Variant> & { readonly games: readonly string[]; readonly seats: number }): JSX.Element {
  const { words, thumbnails } = useClub();
  const presetsOf = (game: string): string[] => presetsFor(thumbnails.get(game)?.entry.game, seats);
  const presets = presetsOf(value.game);
  const named = thumbnails.get(value.game)?.text.presets;
  return (
    <>
      <Choice
        label={words.game}
        value={value.game}
        choices={games.map((game) => ({ value: game, label: thumbnails.get(game)?.text.title }))}
        onChange={(game) => onChange({ game, preset: presetsOf(game)[0] ?? '' })}
      />
      {presets.length > 1 && (
        <Choice
          label={words.variant}
          value={value.preset}
          choices={presets.map((preset) => ({ value: preset, label: named?.[preset]?.name ?? preset }))}
          onChange={(preset) => onChange({ ...value, preset })}
        />
      )}
    </>
  );
}

export function TermsFields({
  value,
  clockless,
  onChange,
}: FieldsProps<TypedTerms> & { readonly clockless?: boolean }): JSX.Element {
  const { thumbnails, online } = useClub();
  return (
    <>
      <GameFields
        games={gamesForTwo(thumbnails)}
        seats={2}
        value={value}
        onChange={(variant) => onChange({ ...value, ...variant })}
      />
      {!clockless && (
        <ClockChoice
          words={online.words.clock}
          value={value.clock}
          notes={{}}
          onChange={(clock) => onChange({ ...value, clock })}
        />
      )}
    </>
  );
}
