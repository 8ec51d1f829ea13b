import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unwrap } from '../src/core/rules/result.ts';
import { OnlineApi } from '../src/online/api.ts';
import { joinFragment, keyFragment } from '../src/online/club-links.ts';
import {
  check,
  choose,
  clubOf,
  heading,
  inSheet,
  joinAs,
  link,
  playMoves,
  standings,
  WIPE_OUT,
} from './online/club-pages.ts';
import { forgiveNetworkErrors, HOME, openDevice } from './online/devices.ts';
import { phone } from './support/hall.ts';
import { button, cell, result, savedGames } from './support/play.ts';
import { useHall } from './support/suite.ts';

const hall = useHall();
const WHITE_WIPE_OUT = 'f5 d6 c4 g5 e6 d3 c5 b5 c6 d7';

async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path(), 'utf8');
}

test('a pasted list becomes cards, and a card opens the club as its member', async () => {
  const club = await clubOf(hall);
  const page = await club.organiser(phone);
  await check(page, 'an empty club');
  await link(page, 'Add a list').click();
  await page.getByLabel('Names').fill('Prénom;Nom;Classe\n\nZoé;Martin;4B\nzoé;martin;4B\n=1+1;;4B');
  await page.getByRole('alert').getByText('Add an initial to: zoé martin').waitFor();
  await check(page, 'a pasted list');
  await page.getByLabel('Names').fill('Prénom;Nom;Classe\n\nZoé;Martin;4B\n=1+1;;4B');
  await button(page, 'Add 2 members').click();
  const card = await link(page, 'Card of Zoé Martin').getAttribute('href');
  await page.emulateMedia({ media: 'print' });
  expect(await page.getByRole('button').count()).toBe(0);
  expect(await page.locator('.member-cards b').allTextContents()).toEqual(['Zoé Martin', '=1+1']);
  await page.emulateMedia({ media: 'screen' });
  await button(page, 'Done').click();
  expect(await downloaded(page, 'Members as CSV')).toBe("\ufeffname\r\n'=1+1\r\nZoé Martin\r\n");

  const { page: zoe } = await openDevice(hall, card, phone);
  await button(zoe, 'Zoé Martin').waitFor();
  expect(zoe.url()).toBe(`${HOME}#/club/${club.id}`);

  await link(page, /Zoé Martin/).click();
  await button(page, 'New card').click();
  await inSheet(page, 'New card').click();
  await zoe.getByText('does not open the club').waitFor();
  await check(zoe, 'a card that was replaced');
  await zoe.goto(await page.getByRole('textbox', { name: 'Card of Zoé Martin' }).inputValue());
  await button(zoe, 'Zoé Martin').waitFor();
  forgiveNetworkErrors(hall);
});

test('a rude name waits for the organiser, who can rename it, let it in and erase it', async () => {
  const club = await clubOf(hall);
  const organiser = await club.organiser();
  const { page } = await openDevice(hall, joinFragment(club.code), phone);
  await joinAs(page, 'Shithead');
  await heading(page, 'Almost in');
  await check(page, 'waiting');
  await link(organiser, 'See who').click();
  await button(organiser, 'Let in Shithead').waitFor();
  await check(organiser, 'somebody waits');
  await link(organiser, 'Shithead').click();
  await button(organiser, 'Rename').click();
  await organiser.getByLabel('Name', { exact: true }).fill('Sam');
  await inSheet(organiser, 'Rename').click();
  await button(organiser, 'Let in Sam').click();
  await button(page, 'Sam').waitFor();
  await button(organiser, 'Erase').click();
  await inSheet(organiser, 'Erase').click();
  await heading(organiser, '0 members, 0 here');
  await page.getByText('does not open the club').waitFor();
  forgiveNetworkErrors(hall);
});

test('results from real boards are typed in, corrected, summed and exported with their moves', async () => {
  const club = await clubOf(hall, ['Ada', 'Bo', 'Cy']);
  const { id } = unwrap(
    await club.api.addTournament({ game: 'reversi', system: 'round-robin', overTheBoard: true }),
  );
  const page = await club.organiser(phone);
  await link(page, /Round robin/).click();
  await button(page, 'Start round 1').click();
  await button(page, 'Undo round 1').click();
  await inSheet(page, 'Undo round 1').click();
  await button(page, 'Start round 1').click();
  await heading(page, 'Round 1 of 3');
  const [black, white] = unwrap(await club.api.tournament(id)).rounds[0][0].names;
  const [bye] = ['Ada', 'Bo', 'Cy'].filter((name) => name !== black && name !== white);
  const table = page.locator('button.club-row');

  await table.click();
  await page.getByLabel(`Discs of ${black}`).fill('24');
  expect(await page.getByLabel(`Discs of ${white}`).inputValue()).toBe('40');
  await inSheet(page, 'Save').click();
  await expect.poll(() => standings(page)).toEqual([`1 ${white} 1 40`, `2 ${bye} 1 38`, `3 ${black} 0 30`]);

  await table.click();
  await page.getByLabel(`Discs of ${black}`).fill('13');
  await page.getByLabel(`Discs of ${white}`).fill('60');
  await inSheet(page, 'Save').click();
  await page.getByRole('alert').getByText('No game ends with these scores.').waitFor();
  await page.getByLabel(`Discs of ${white}`).fill('0');
  await inSheet(page, 'Save').click();
  await expect.poll(() => standings(page)).toEqual([`1 ${black} 1 64`, `2 ${bye} 1 38`, `3 ${white} 0 6`]);

  await button(page, `38: the sum for ${bye}`).click();
  await page.getByRole('cell', { name: '32 + 6 × 1 = 38' }).waitFor();
  await inSheet(page, 'Close').click();

  await table.click();
  await inSheet(page, 'Attach the moves').click();
  await page.getByLabel('Transcript').fill('e6 f4 a1');
  await inSheet(page, 'Attach').click();
  await page.getByRole('alert').getByText(/a1/i).waitFor();
  await check(page, 'a transcript');
  await page.getByLabel('Transcript').fill(WHITE_WIPE_OUT);
  await inSheet(page, 'Attach').click();
  await page.getByRole('alert').getByText('they end 0–14 and the result is 13–0').waitFor();
  await page.getByLabel('Transcript').fill(WIPE_OUT.join('').toUpperCase());
  await inSheet(page, 'Attach').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  await button(page, 'Export').click();
  const record = JSON.parse(await downloaded(page, 'All games (.jsonl)'));
  expect([record.players, record.log.map(({ move }) => move)]).toEqual([[black, white], WIPE_OUT]);
  await page.emulateMedia({ media: 'print' });
  expect(await page.getByRole('navigation').count()).toBe(0);
  await page.emulateMedia({ media: 'screen' });
  await table.click();
  await link(page, 'Review the game').click();
  await page.locator('.player b', { hasText: white }).waitFor();
  forgiveNetworkErrors(hall);
});

test('a game that was ended by a slip of the organiser’s is played again', async () => {
  const club = await clubOf(hall, ['Ada', 'Bo']);
  const { id } = unwrap(await club.api.addTournament({ game: 'reversi', system: 'swiss', rounds: 1 }));
  unwrap(await club.api.pair(id, { round: 1 }));
  const [[{ names, match }]] = unwrap(await club.api.tournament(id)).rounds;
  const [page, black] = [await club.organiser(phone), await club.member(names.indexOf('Ada'))];
  await link(black, 'Play').click();
  await playMoves([black], ['d3']);
  await expect.poll(async () => unwrap(await new OnlineApi(hall.url).state(match)).played).toEqual([1, 0]);
  await link(page, /Swiss/).click();
  await page.locator('button.club-row').click();
  await inSheet(page, 'Bo wins').click();
  await heading(page, 'Finished');
  await link(black, 'Back to the club').waitFor();
  await page.locator('button.club-row').click();
  await inSheet(page, 'Play it again').click();
  await heading(page, 'Play this game again?');
  await check(page, 'playing again');
  await inSheet(page, 'Play it again').click();
  await heading(page, 'Round 1 of 1');
  await link(black, 'Your next game').click();
  await button(black, 'Resign').waitFor();
  forgiveNetworkErrors(hall);
});

test('a table typed in unplayed takes a transcript, even while the next round is paired', async () => {
  const club = await clubOf(hall, ['Ada', 'Bo']);
  const { id } = unwrap(
    await club.api.addTournament({ game: 'reversi', system: 'round-robin', twice: true }),
  );
  unwrap(await club.api.pair(id, { round: 1 }));
  const page = await club.organiser(phone);
  await link(page, /Round robin/).click();
  await page.locator('button.club-row').click();
  await inSheet(page, `${unwrap(await club.api.view()).games[0].names[0]} wins`).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.locator('button.club-row').click();
  await inSheet(page, 'Attach the moves').waitFor();
  expect(await link(page, 'Review the game').count()).toBe(0);
  await inSheet(page, 'Attach the moves').click();
  await page.getByLabel('Transcript').fill(WIPE_OUT.join(''));
  unwrap(await club.api.pair(id, { round: 2 }));
  await page.getByText('Pairings of round 2').waitFor();
  await inSheet(page, 'Attach').click();
  await expect.poll(async () => unwrap(await club.api.tournament(id)).rounds[0][0].hasRecord).toBe(true);

  unwrap(await club.api.changeTournament(id, { stopped: true }));
  await heading(page, 'Last games');
  forgiveNetworkErrors(hall);
});

test('members challenge each other or play anyone, and hear of it on any screen', async () => {
  const club = await clubOf(hall, ['Ada', 'Bo']);
  const [ada, bo] = [await club.member(0), await club.member(1)];
  await bo.goto(`${HOME}#/game/reversi`);
  await button(ada, 'Challenge Bo').click();
  await choose(ada, 'Reversi');
  await check(ada, 'a challenge');
  await button(ada, 'Send the challenge').click();
  await link(bo, 'Ada challenges you.').click();
  await button(bo, 'Accept').waitFor();
  await check(bo, 'challenged');
  await button(bo, 'Accept').click();
  await bo.getByText('The clocks start when Ada arrives').waitFor();
  await check(bo, 'before the opponent arrives');
  await link(ada, 'Play').click();
  await bo.getByText('The clocks start when Ada arrives').waitFor({ state: 'detached' });
  await button(ada, 'Resign').click();
  await inSheet(ada, 'Resign').click();
  expect(await result(bo)).toBe('You win');
  expect(await button(bo, 'Rematch').count()).toBe(0);

  for (const page of [ada, bo]) await link(page, 'Back to the club').click();
  await button(ada, 'Play anyone').click();
  await choose(ada, 'Vertex');
  await button(ada, 'Find an opponent').click();
  await ada.getByText('Looking for an opponent.').waitFor();
  await ada.goto(HOME);
  await bo.getByText('Ada will play anyone.').waitFor();
  await button(bo, 'Play anyone').click();
  await button(bo, 'Find an opponent').click();
  await heading(bo, 'You play Ada');
  await link(ada, /Class 4B.*Your game/).waitFor();
  await check(ada, 'the hall of a member');
  forgiveNetworkErrors(hall);
});

test('a ladder offers only the three places above, and a win takes the place', async () => {
  const club = await clubOf(hall, ['Ada', 'Bo', 'Cy', 'Dev', 'Eve']);
  const { id } = unwrap(
    await club.api.addTournament({ game: 'reversi', system: 'ladder', overTheBoard: true }),
  );
  const order = unwrap(await club.api.tournament(id)).standings.map(({ name }) => name);
  const open = (place) => club.member(club.cards.findIndex(({ name }) => name === order[place - 1]));
  const [second, last] = [await open(2), await open(5)];
  await link(last, /Ladder/).click();
  await heading(last, 'Standings');
  await button(last, `Challenge ${order[1]}`).waitFor();
  expect(await last.getByRole('button', { name: /^Challenge/ }).count()).toBe(3);
  await check(last, 'a ladder');
  await button(last, `Challenge ${order[1]}`).click();
  await button(second, 'Accept').click();
  await heading(last, `You play ${order[1]}`);
  expect(await last.locator('.pairing .soft').textContent()).toMatch(/^Ladder · Reversi · \w+$/);
  const [[game]] = unwrap(await club.api.tournament(id)).rounds;
  unwrap(await club.api.setResult(game, { winner: game.names.indexOf(order[4]) }));
  await expect
    .poll(async () => (await standings(last)).slice(0, 3))
    .toEqual([`1 ${order[0]}Challenge 0–0–0`, `2 ${order[4]} 1–0–0`, `3 ${order[1]} 0–0–1`]);
  forgiveNetworkErrors(hall);
});

async function sharedTablet(game) {
  const club = await clubOf(hall, ['Ada', 'Bo']);
  const page = await club.member(0);
  await page.goto(HOME + keyFragment(club.id, club.cards[1].token));
  await button(page, 'Bo').click();
  await check(page, 'who is playing');
  await inSheet(page, 'Ada').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await button(page, 'Ada').waitFor();
  const { id } = unwrap(await club.api.addTournament({ game, system: 'swiss', rounds: 1 }));
  unwrap(await club.api.pair(id, { round: 1 }));
  await link(page, 'Play on this device').click();
  const table = async () => unwrap(await club.api.tournament(id)).rounds[0][0];
  return { page, table, names: (await table()).names };
}

test('two members play their game on one tablet, and each keeps it', async () => {
  const { page, table, names } = await sharedTablet('reversi');
  await playMoves([page], WIPE_OUT.slice(0, 3));
  await page.getByText(`${names[1]} to move`).first().waitFor();
  await check(page, 'two on one tablet');
  await playMoves([page], WIPE_OUT.slice(3));
  expect(await result(page)).toBe(`${names[0]} wins`);
  await expect
    .poll(async () => (await table()).result)
    .toEqual({ winner: 0, scores: [13, 0], forfeit: false });
  await expect
    .poll(async () =>
      (await savedGames(page)).map(({ seating }) => seating.map(({ kind }) => kind).join()).sort(),
    )
    .toEqual(['other,person', 'person,other']);
  forgiveNetworkErrors(hall);
});

test('on one tablet, a curtain keeps each member’s fleet from the other', async () => {
  const { page, table, names } = await sharedTablet('sea-battle');
  const pass = async (name) => {
    await page.locator('.curtain h2', { hasText: name }).waitFor();
    expect(await page.getByRole('grid').count()).toBe(0);
    await page.locator('.curtain').getByRole('button').click();
  };
  for (const name of names) {
    await pass(name);
    await button(page, 'Ready').click();
  }
  const { match } = await table();
  const state = async () => unwrap(await new OnlineApi(hall.url).state(match));
  await expect.poll(async () => (await state()).played).toEqual([1, 1]);
  const [shooter] = (await state()).toMove;
  if (shooter === 0) await pass(names[0]);
  await cell(page.getByRole('grid', { name: `${names[1 - shooter]}’s fleet` }), 'a1').click();
  await expect.poll(async () => (await state()).history.length).toBe(3);
  forgiveNetworkErrors(hall);
});
