import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import {
  answered,
  clubAt,
  clubOn,
  refusalOf,
  SHORTEST_GAME,
  serveClub,
} from '../../../e2e/online/club-harness.ts';
import { serve, tempFolder, usePostgres } from '../../../e2e/online/harness.ts';
import { recordOf } from '../../core/match/record.ts';
import { reversi } from '../../games/reversi/rules.ts';
import { playMoves, startMatch } from '../../testing/play.ts';
import { backUp } from '../store/backup.ts';

const postgres = usePostgres();
const joining = (club, name, more = {}) =>
  club.server.ask('clubs/join', { body: { code: club.code, name, ...more } });
const namesIn = async (club) => (await club.view()).members.map(({ name }) => name);

describe('joining', () => {
  it('takes the code as people type it', async () => {
    const club = await serveClub([]);
    const { code } = club;
    const wide = String.fromCharCode(...[...code].map((character) => character.charCodeAt(0) + 0xfee0));
    for (const [index, typed] of [
      code.toLowerCase(),
      ` ${code.slice(0, 3)}-${code.slice(3)}\n`,
      wide,
    ].entries())
      await answered(201, joining(club, `Player ${index}`, { code: typed }));
    for (const typed of ['', code.slice(1), '%'])
      expect(await refusalOf(joining(club, 'Ann', { code: typed }))).toBe('404 no-such-code');
  });

  it('keeps a name as one line of text, and refuses one that is blank, long or taken', async () => {
    const club = await serveClub(['Zoë', '<b>Bob</b>', '  Ann\r\n\u202eLee ']);
    for (const name of ['', ' ', '\u200b', '\u3164', 'x'.repeat(33), 7])
      expect(await refusalOf(joining(club, name))).toBe('400 bad-request');
    for (const name of ['ZOË', 'Zoe\u0308', 'ann  lee', 'Zo\u200bë'])
      expect(await refusalOf(joining(club, name))).toBe('409 name-taken');
    expect(await namesIn(club)).toEqual(['Zoë', '<b>Bob</b>', 'Ann Lee']);
  });

  it('gives the same card to a request that is repeated, and a name to only one of two who ask at once', async () => {
    const club = await serveClub([]);
    const twice = (name, more) => Promise.all([0, 1].map(() => joining(club, name, more)));
    const [one, other] = await twice('Ann', { attempt: 'a'.repeat(32) });
    expect([one.status, one.body]).toEqual([201, other.body]);
    expect((await twice('Bob')).map(({ status }) => status).sort()).toEqual([201, 409]);
    expect(await namesIn(club)).toEqual(['Ann', 'Bob']);
  });

  it('holds a rude name until the organiser has changed it, and no ordinary one', async () => {
    const club = await serveClub(['Annalise', 'Pénélope', '李明', 'محمد']);
    const swiss = await club.tournament();
    const { member, token, waiting } = await club.join('Sh1thead');
    expect([waiting, await refusalOf(club.get('', token))]).toEqual([true, '403 awaiting-approval']);
    expect(await swiss.points()).toEqual({ Annalise: 0, Pénélope: 0, 李明: 0, محمد: 0 });
    await answered(200, club.patch(`/members/${member}`, { name: 'Sam', status: 'active' }));
    expect((await club.view(token)).members.at(-1).name).toBe('Sam');
    expect(await swiss.points()).toHaveProperty('Sam', 0);
  });

  it('may need approval, or be closed', async () => {
    const club = await clubOn(await serve(), [], { joining: 'approval' });
    expect((await club.join('Ann')).waiting).toBe(true);
    expect((await club.view()).others).toMatchObject([{ name: 'Ann', status: 'waiting' }]);
    await club.patch('', { joining: 'closed' });
    expect(await refusalOf(joining(club, 'Bob'))).toBe('403 joining-closed');
  });
});

describe('the organiser', () => {
  it('enrols a whole list or none of it, and is told which name is repeated', async () => {
    const club = await serveClub(['Ann']);
    for (const [names, name] of [
      [['Bob', 'ann'], 'ann'],
      [['Bob', 'Cy', 'BOB'], 'BOB'],
    ])
      expect((await club.post('/members', { names })).body.refusal).toEqual({ code: 'name-taken', name });
    const { cards } = await answered(201, club.post('/members', { names: ['Bob', 'Cy'] }));
    expect(await namesIn(club)).toEqual(['Ann', 'Bob', 'Cy']);
    for (const { member, token } of cards) expect((await club.view(token)).you).toBe(member);
  });

  it('renames a member and replaces their card in the middle of a match', async () => {
    const club = await serveClub(['Ann', 'Bob']);
    const [game] = await (await club.tournament()).pair(1);
    const match = club.matchOf(game);
    const socket = await match.listen(0);
    await club.patch(`/members/${game.players[0]}`, { name: 'Zoe' });
    const { cards } = await answered(201, club.post('/cards', { members: [game.players[0]] }));
    socket.send({ type: 'move', n: 0, move: 'd3' });
    await socket.hears('refused', { refusal: { code: 'bad-token' } });
    expect(await refusalOf(match.move(0, 0, 'd3'))).toBe('401 bad-token');
    const state = await answered(200, club.server.at(match.id, [cards[0].token]).move(0, 0, 'd3'));
    expect(state.names).toEqual(['Zoe', game.names[1]]);
  });

  it('puts a removed member out of their match, though they only watch it', async () => {
    const club = await serveClub(['Ann', 'Bob']);
    const [game] = await (await club.tournament({ game: 'sea-battle' })).pair(1);
    const [removed, other] = await Promise.all([0, 1].map(club.matchOf(game).listen));
    await club.patch(`/members/${game.players[0]}`, { status: 'removed' });
    for (const line of [other, removed]) {
      await line.hears('ping');
      line.send({ type: 'pong' });
    }
    expect(await removed.closed).toBe(1008);
    other.send({ type: 'resign' });
    await other.hears('update', { standing: { outcome: { by: 'resign' } } });
  });

  it('removes a member, who keeps their results and may be let back', async () => {
    const club = await serveClub(['Ann', 'Bob', 'Cy', 'Di']);
    const swiss = await club.tournament({ overTheBoard: true });
    const games = await swiss.pair(1);
    for (const game of games) await swiss.enter(game, { winner: 0 });
    const [member] = games[0].players;
    const row = async () => (await swiss.view()).standings.find((row) => row.member === member);
    await club.patch(`/members/${member}`, { status: 'removed' });
    expect(await row()).toMatchObject({ points: 1, withdrawn: true });
    await swiss.pair(2);
    expect((await swiss.view()).rounds[1].flatMap(({ players }) => players)).not.toContain(member);
    await club.patch(`/members/${member}`, { status: 'active' });
    expect(await row()).toMatchObject({ points: 1, withdrawn: false });
    expect((await club.view(club.tokens[club.nameOf(member)])).you).toBe(member);
  });
});

/** All the bytes of a folder, in which SQLite's log and free pages also lie. */
const bytesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => !name.endsWith('.lock'))
    .map((name) => readFileSync(join(folder, name), 'latin1'))
    .join('');

for (const engine of ['SQLite', 'PostgreSQL']) {
  const fresh = async () => ({
    data: tempFolder(),
    databaseUrl: engine === 'SQLite' ? undefined : await postgres.get().freshDatabase(),
  });

  async function everythingStored(storage) {
    const backups = tempFolder();
    await backUp(storage, join(backups, 'backup.db'));
    const dump = `select database_to_xml(true, true, '') as rows`;
    const rows = storage.databaseUrl && (await postgres.get().query(dump, storage.databaseUrl)).rows[0].rows;
    return [rows ?? bytesIn(storage.data), bytesIn(backups)];
  }

  describe.skipIf(engine === 'PostgreSQL' && postgres.missing)(`on ${engine}`, () => {
    it('erasing a member leaves their results, and no name that they ever had', async () => {
      const storage = await fresh();
      let club = await clubOn(await serve(storage), ['Xanthippé', 'Bob']);
      const member = club.ids.Xanthippé;
      const swiss = await club.tournament();
      const [online] = await swiss.pair(1);
      await club.playOut(online);
      const [wooden] = await (await club.tournament({ overTheBoard: true })).pair(1);
      const record = recordOf(playMoves(startMatch(reversi), SHORTEST_GAME), { players: wooden.names });
      await answered(200, club.put(`/games/${wooden.id}/record`, { record }));
      await club.patch(`/members/${member}`, { name: 'Quetzalcoatl' });
      await club.post('/cards', { members: [member, club.ids.Bob] });
      for (const stored of await everythingStored(storage))
        expect(stored).toMatch(/Xanthipp.*Quetzal|Quetzal.*Xanthipp/s);
      const before = (await swiss.view()).standings.find((row) => row.member === member);

      await answered(200, club.delete(`/members/${member}`));
      for (const stored of await everythingStored(storage)) {
        expect(/Xanthipp|Quetzal/.test(stored)).toBe(false);
        expect(stored).toContain('Bob');
      }
      for (const restart of [false, true]) {
        if (restart) club = clubAt(await club.server.close().then(() => serve(storage)), club);
        const again = club.tournamentAt(swiss.id);
        expect((await again.view()).standings).toContainEqual({ ...before, name: '', withdrawn: true });
        const answers = await Promise.all([
          ...['', `/members/${member}`, '/members.csv', `/games/${wooden.id}/record`].map((path) =>
            club.get(path),
          ),
          ...['', '/standings.csv', '/games.pgn', `/standings/${club.ids.Bob}`].map((path) =>
            again.get(path),
          ),
          ...['', '/record'].map((path) => club.server.ask(`matches/${online.match}${path}`)),
        ]);
        expect(answers.filter(({ status, text }) => status !== 200 || /Xanthipp|Quetzal/.test(text))).toEqual(
          [],
        );
      }
    });

    it('deleting a club ends its matches, and leaves none of its names', async () => {
      const storage = await fresh();
      const server = await serve(storage);
      const club = await clubOn(server, ['Xanthippe', 'Quetzalcoatl'], { name: 'Lilliput', open: true });
      const other = await clubOn(server, ['Bob']);
      const [game] = await (await club.tournament()).pair(1);
      await answered(200, club.delete());
      expect(await refusalOf(club.get())).toBe('404 no-such-club');
      expect(await refusalOf(joining(club, 'Ann'))).toBe('404 no-such-code');
      expect(await club.matchOf(game).get()).toMatchObject({ names: ['', ''], outcome: { by: 'abandon' } });
      for (const stored of await everythingStored(storage))
        expect(/Xanthipp|Quetzal|Lilliput/.test(stored)).toBe(false);
      expect(await namesIn(other)).toEqual(['Bob']);
    });
  });
}
