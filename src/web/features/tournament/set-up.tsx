import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { byName } from '../../../clubs/by-name.ts';
import { hasRounds, type System, systems } from '../../../clubs/club.ts';
import { MAX_TITLE_LENGTH } from '../../../online/club-protocol.ts';
import type { Asked } from '../../../online/club-schemas.ts';
import { freshSecret } from '../../../online/secrets.ts';
import { Choice, Slider, Switch } from '../../../ui/fields.tsx';
import { pageLanguage } from '../../../ui/phrases.ts';
import { TextField } from '../../../ui/text-field.tsx';
import { CannotOpen } from '../../services/app-context.ts';
import { ClubPage } from '../../services/clubs/club-page.tsx';
import { useClub } from '../../services/clubs/context.ts';
import { Form } from '../../services/clubs/form.tsx';
import { clubLinks } from '../../services/clubs/links.ts';
import { readTerms, TermsFields, usualTerms } from '../../services/clubs/terms-fields.tsx';
import { redirect } from '../../services/navigation.ts';
import { BREAK_SECONDS, MOST_ROUNDS_OFFERED } from './defaults.ts';
import './tournament.css';

const MINUTES = [10, 20, 30, 45, 60, 90];

/** Enough to leave one winner, but no more than can be paired without a repeat. */
function usualRounds(players: number): number {
  return players < 2 ? 5 : Math.min(Math.max(3, Math.ceil(Math.log2(players))), players - 1 + (players % 2));
}

export function SetUp(): JSX.Element {
  const { view, words, organiser, thumbnails, explain } = useClub();
  const { setUp } = words;
  const [typed, setTyped] = useState(() => usualTerms(thumbnails, view.tournaments[0]));
  const [system, setSystem] = useState<System>('swiss');
  const [name, setName] = useState('');
  const [chosenRounds, setRounds] = useState<number>();
  const [minutes, setMinutes] = useState(30);
  const [twice, setTwice] = useState(false);
  const [overTheBoard, setOverTheBoard] = useState(false);
  const [chosenBreak, setPairsItself] = useState<boolean>();
  const [players, setPlayers] = useState<readonly string[]>();
  const [attempt] = useState(freshSecret);
  if (!organiser) throw new CannotOpen(explain({ code: 'organisers-only' }));
  const rounds = chosenRounds ?? usualRounds((players ?? view.members).length);
  const away = view.members.filter(({ here }) => !here).length;
  const pairsItself = chosenBreak ?? !overTheBoard;
  const terms = readTerms(overTheBoard ? { ...typed, clock: 'none' } : typed);
  const body: Asked<'tournament'> | undefined = terms && {
    ...terms,
    system,
    name,
    overTheBoard,
    attempt,
    ...(players && { players: [...players] }),
    ...(system === 'swiss' && { rounds }),
    ...(system === 'round-robin' && { twice }),
    ...(system === 'arena' && { minutes }),
    ...(hasRounds({ system }) && pairsItself && { breakSeconds: BREAK_SECONDS }),
  };
  return (
    <ClubPage title={setUp.title}>
      <section class="card club-card set-up">
        <Form
          action={setUp.action}
          disabled={!body}
          explain={explain}
          send={() => body && organiser.addTournament(body)}
          onDone={({ id }) => redirect(clubLinks.tournament(id))}
        >
          <div class="club-form">
            <TermsFields value={typed} clockless={overTheBoard} onChange={setTyped} />
            <div>
              <Switch label={setUp.realBoards} value={overTheBoard} onChange={setOverTheBoard} />
              <p class="field-note">{setUp.realBoardsNote}</p>
            </div>
            <TextField
              label={words.name}
              placeholder={setUp.optional}
              maxLength={MAX_TITLE_LENGTH}
              value={name}
              onChange={setName}
            />
          </div>
          <div class="club-form">
            <Choice
              label={setUp.system}
              value={system}
              choices={systems.map((value) => ({ value, label: words.systems[value].name }))}
              note={words.systems[system].note}
              onChange={setSystem}
            />
            <div>
              {system === 'swiss' && (
                <Slider
                  label={setUp.rounds}
                  least={1}
                  most={MOST_ROUNDS_OFFERED}
                  value={rounds}
                  onChange={setRounds}
                />
              )}
              {system === 'round-robin' && <Switch label={setUp.twice} value={twice} onChange={setTwice} />}
              {system === 'arena' && (
                <Choice
                  label={setUp.minutes}
                  value={minutes}
                  choices={MINUTES.map((value) => ({ value, label: value }))}
                  onChange={setMinutes}
                />
              )}
              {hasRounds({ system }) && (
                <Switch
                  label={setUp.pairsItself({ seconds: BREAK_SECONDS })}
                  value={pairsItself}
                  onChange={setPairsItself}
                />
              )}
              <Switch
                label={setUp.everyone}
                value={!players}
                onChange={(everyone) =>
                  setPlayers(everyone ? undefined : view.members.flatMap(({ id, here }) => (here ? id : [])))
                }
              />
              {!players && !overTheBoard && system !== 'ladder' && away > 0 && (
                <p class="field-note">{setUp.away({ away })}</p>
              )}
              {players && (
                <fieldset class="field player-switches">
                  <legend class="field-label">{words.players({ players: players.length })}</legend>
                  {byName(view.members, pageLanguage()).map(({ id, name }) => (
                    <Switch
                      key={id}
                      label={name}
                      value={players.includes(id)}
                      onChange={(plays) =>
                        setPlayers(plays ? [...players, id] : players.filter((other) => other !== id))
                      }
                    />
                  ))}
                </fieldset>
              )}
            </div>
          </div>
        </Form>
      </section>
    </ClubPage>
  );
}
