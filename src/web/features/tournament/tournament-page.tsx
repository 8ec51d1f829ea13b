import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { LADDER_REACH } from '../../../clubs/ladder.ts';
import type { Result } from '../../../core/rules/result.ts';
import { sentences } from '../../../core/wording/phrases.ts';
import type { TournamentView } from '../../../online/club-protocol.ts';
import { Button } from '../../../ui/button.tsx';
import { useApp } from '../../services/app-context.ts';
import { Challenges } from '../../services/clubs/challenges.tsx';
import { ClubPage } from '../../services/clubs/club-page.tsx';
import { useClub } from '../../services/clubs/context.ts';
import { Countdown } from '../../services/clubs/countdown.tsx';
import { clubLinks } from '../../services/clubs/links.ts';
import { Podium } from '../../services/clubs/podium.tsx';
import { Standings } from '../../services/clubs/standings.tsx';
import { useFetched } from '../../services/clubs/use-fetched.ts';
import { playerName, progressLine, termsLine, tournamentName } from '../../services/clubs/wording.ts';
import { Entries } from './entries.tsx';
import { Exports } from './exports.tsx';
import { NextRound } from './next-round.tsx';
import { Rounds } from './rounds.tsx';
import { TournamentSettings } from './settings.tsx';
import { TieBreakSheet } from './tie-break.tsx';
import './tournament.css';

export function TournamentPage({
  id,
  first,
}: {
  readonly id: string;
  readonly first: Result<TournamentView> | undefined;
}): JSX.Element {
  const club = useClub();
  const { view, words, reader, organiser, you, explain, act } = club;
  const answer = useFetched(() => reader.tournament(id), id, first);
  const [sheet, setSheet] = useState<'entries' | 'settings' | 'exports'>();
  const heading = useRef<HTMLHeadingElement>(null);
  if (!answer?.ok) {
    return (
      <ClubPage>
        <p class="banner">{explain(answer?.refusal ?? { code: 'unreachable' })}</p>
      </ClubPage>
    );
  }
  const tournament = answer.value;
  const { system, status, players, everyone, standings } = tournament;
  const isEntered = players.includes(you?.id ?? '');
  const mayEnter = everyone || standings.some(({ member }) => member === you?.id);
  const close = (): void => setSheet(undefined);
  // An organiser needs these all evening, and should not have to scroll past the standings.
  const tools = (
    <div class="row tournament-tools unprinted">
      {organiser && (
        <Button
          look="quiet"
          icon="person"
          label={words.tournament.entries}
          onClick={() => setSheet('entries')}
        />
      )}
      {organiser && (
        <Button
          look="quiet"
          icon="pencil"
          label={words.tournament.edit}
          onClick={() => setSheet('settings')}
        />
      )}
      {organiser && (
        <Button look="quiet" icon="eye" label={words.projector.title} href={clubLinks.projector(view.id)} />
      )}
      <Button look="quiet" icon="print" label={words.print} onClick={() => print()} />
      <Button
        look="quiet"
        icon="download"
        label={words.tournament.export}
        onClick={() => setSheet('exports')}
      />
    </div>
  );
  return (
    <ClubPage title={tournamentName(club, tournament)}>
      <Challenges />
      <section class="tournament-head">
        <div>
          <h2 aria-live="polite" tabIndex={-1} ref={heading}>
            {progressLine(club, tournament)}
          </h2>
          <p class="soft">
            {[
              termsLine(club, tournament),
              words.systems[system].name,
              words.players({ players: players.length }),
            ].join(' · ')}
          </p>
          <p class="soft printed">
            <bdi>{view.name}</bdi>
          </p>
          <Countdown tournament={tournament} />
        </div>
        <div class="row unprinted">
          {organiser && <NextRound tournament={tournament} onDone={() => heading.current?.focus()} />}
          {you && mayEnter && status !== 'finished' && (
            <Button
              look={isEntered ? undefined : 'primary'}
              label={isEntered ? words.tournament.withdraw : words.tournament.enter}
              onClick={() => act(you.api.setEntry(id, you.id, !isEntered))}
            />
          )}
        </div>
      </section>
      {organiser && tools}
      <Podium tournament={tournament} />
      <div class="club-columns tournament-columns">
        <Rounds tournament={tournament} />
        <Ranking tournament={tournament} />
      </div>
      {!organiser && tools}
      {sheet === 'entries' && <Entries tournament={tournament} onClose={close} />}
      {sheet === 'settings' && <TournamentSettings tournament={tournament} onClose={close} />}
      {sheet === 'exports' && <Exports tournament={tournament} onClose={close} />}
    </ClubPage>
  );
}

/** The standings, with each tie-break's sum behind its figure, and on a ladder a way to challenge those in reach. */
function Ranking({ tournament }: { readonly tournament: TournamentView }): JSX.Element {
  const club = useClub();
  const { view, words, you, act } = club;
  const { text } = useApp();
  const [opened, setOpened] = useState<string>();
  const { id, system, status, standings } = tournament;
  const order = standings.filter(({ withdrawn }) => !withdrawn).map(({ member }) => member);
  const place = system === 'ladder' && status !== 'finished' ? order.indexOf(you?.id ?? '') : -1;
  const inReach = place < 0 ? [] : order.slice(Math.max(0, place - LADDER_REACH), place);
  const sent = view.challenges.find((challenge) => challenge.tournament === id && challenge.from === you?.id);
  const row = standings.find(({ member }) => member === opened);
  return (
    <section class="section">
      <h2>
        {status === 'not-started' && system !== 'ladder' ? words.tournament.entries : words.standings.title}
      </h2>
      <p class="soft printed">
        <bdi>{tournamentName(club, tournament)}</bdi> · {progressLine(club, tournament)}
      </p>
      {system === 'ladder' && <p class="field-note">{words.systems.ladder.note}</p>}
      <div class="card">
        <Standings
          tournament={tournament}
          name={({ member, name }) => (
            <>
              <a href={clubLinks.member(view.id, member)}>
                <bdi>{playerName(words, name)}</bdi>
              </a>
              {sent?.to === member && <span class="tag">{words.room.challenged}</span>}
              {sent?.to === member ? (
                <Button
                  label={text.cancel}
                  spoken={sentences([words.room.sent({ name }), text.cancel])}
                  onClick={() => act(you?.api.endChallenge(sent.id))}
                />
              ) : (
                inReach.includes(member) && (
                  <Button
                    look="primary"
                    label={words.room.challengeShort}
                    spoken={words.room.challenge({ name })}
                    onClick={() => act(you?.api.challenge({ tournament: id, to: member }))}
                  />
                )
              )}
            </>
          )}
          tieBreak={({ member, name }, figure) => (
            <button
              type="button"
              class="tie-break"
              aria-label={words.tieBreak.open({ figure, name: playerName(words, name) })}
              onClick={() => setOpened(member)}
            >
              {figure}
            </button>
          )}
        />
      </div>
      {row && <TieBreakSheet tournament={tournament} row={row} onClose={() => setOpened(undefined)} />}
    </section>
  );
}
