import { expect, test } from 'vitest';
import { recordOf } from '../../src/core/match/record.ts';
import { fastRandom } from '../../src/core/rules/random.ts';
import { playRandomly, startMatch } from '../../src/testing/play.ts';
import { games as draughts } from '../../templates/draughts/src/games.ts';
import { games as hex } from '../../templates/hex/src/games.ts';
import { answered, refusalOf, serveClub } from '../online/club-harness.ts';

const catalogue = [...draughts, ...hex];
const examples = catalogue.map(({ game }) => [game.id, game]);
const wonGame = (game) => playRandomly(startMatch(game), fastRandom('club'), Infinity);

test.each(examples)('a tournament of %s is played, ranked, rated and kept', async (id, game) => {
  const club = await serveClub(['Ann', 'Bob'], { catalogue });
  const tournament = await club.tournament({ game: id, system: 'round-robin' });
  const [pairing] = await tournament.pair(1);
  const match = wonGame(game);
  for (const [index, { seat, text }] of match.steps().entries())
    await answered(200, club.matchOf(pairing).move(seat, index >> 1, text));

  const [winner, loser] = [match.outcome.winner, 1 - match.outcome.winner].map((seat) =>
    club.nameOf(pairing.players[seat]),
  );
  await expect.poll(() => tournament.points()).toEqual({ [winner]: 1, [loser]: 0 });
  const { members } = await club.view();
  const ratingOf = (name) => members.find((member) => member.name === name).ratings[id].rating;
  expect(ratingOf(winner)).toBeGreaterThan(ratingOf(loser));
  const record = await answered(200, club.get(`/games/${pairing.id}/record`));
  expect(record.log.map(({ move }) => move)).toEqual(match.steps().map(({ text }) => text));
});

test.each(examples)("a level of the kit's ladder is set as homework in %s", async (id, game) => {
  const club = await serveClub(['Ann'], { catalogue });
  const set = (level) => club.post('/homework', { kind: 'level', game: id, level });
  expect(await refusalOf(set('wizard'))).toBe('422 not-offered');
  const homework = await answered(201, set('casual-2'));
  const match = wonGame(game);
  const handIn = (seat) =>
    club.post(`/homework/${homework.id}/tasks/1`, { record: recordOf(match), seat }, club.tokens.Ann);
  expect(await refusalOf(handIn(1 - match.outcome.winner))).toBe('422 task-not-done');
  await answered(201, handIn(match.outcome.winner));
});
