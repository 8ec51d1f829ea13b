import { describe, expect, it } from 'vitest';
import { answered, clubOn, refusalOf, SHORTEST_GAME, serveClub } from '../../../e2e/online/club-harness.ts';
import { serve } from '../../../e2e/online/harness.ts';
import { startOf } from '../../core/coach/puzzle.ts';
import { recordOf } from '../../core/match/record.ts';
import { puzzles } from '../../games/reversi/puzzle/shipped.ts';
import { reversi } from '../../games/reversi/rules.ts';
import { playMoves, startMatch } from '../../testing/play.ts';
import { defaultLimits } from '../live/limits.ts';
import { clubApi } from '../transport/club-http.ts';

const record = recordOf(playMoves(startMatch(reversi), SHORTEST_GAME));

/** `player` is the member whom the request concerns, and `member` another. A `visitor` looks into an open club. */
const INSIDERS = ['organiser', 'player', 'member', 'projector', 'visitor'];
const READERS = INSIDERS.join(' ');
const TABLE = '/tournaments/:tournament/rounds/:round/tables/:table';

/** Who may call each route, a body with which the call succeeds, and any part of the path that is not the usual one. */
const ALLOWED = {
  'GET /clubs/:club': [READERS],
  'PATCH /clubs/:club': ['organiser', { name: 'Ours' }],
  'DELETE /clubs/:club': ['organiser'],
  'POST /clubs/:club/keys': ['organiser', { role: 'organiser' }],
  'DELETE /clubs/:club/keys/:key': ['organiser'],
  'GET /clubs/:club/members.csv': [READERS],
  'POST /clubs/:club/members': ['organiser', { names: ['Zoe'] }],
  'POST /clubs/:club/cards': ['organiser', ({ member }) => ({ members: [member] })],
  'GET /clubs/:club/members/:member': [READERS],
  'PATCH /clubs/:club/members/:member': ['organiser', { name: 'Zoe' }],
  'DELETE /clubs/:club/members/:member': ['organiser player'],
  'GET /clubs/:club/games': ['player member'],
  'DELETE /clubs/:club/games/:game': ['organiser', undefined, { game: 'friendly' }],
  'GET /clubs/:club/games/:game/record': [READERS],
  'PUT /clubs/:club/games/:game/record': ['organiser player', { record }],
  'POST /clubs/:club/challenges': ['player member', { game: 'reversi' }],
  'POST /clubs/:club/challenges/:challenge/accept': ['player'],
  'DELETE /clubs/:club/challenges/:challenge': ['organiser player'],
  'POST /clubs/:club/homework': ['organiser', { kind: 'level', game: 'reversi', level: 'casual' }],
  'DELETE /clubs/:club/homework/:homework': ['organiser'],
  'POST /clubs/:club/homework/:homework/tasks/:task': ['player member', ({ solved }) => ({ record: solved })],
  'POST /clubs/:club/tournaments': ['organiser', { game: 'reversi', system: 'swiss' }],
  'GET /tournaments/:tournament': [READERS],
  'PATCH /tournaments/:tournament': ['organiser', { stopped: true }],
  'DELETE /tournaments/:tournament': ['organiser'],
  'PUT /tournaments/:tournament/players/:member': ['organiser player', undefined, { tournament: 'unpaired' }],
  'DELETE /tournaments/:tournament/players/:member': ['organiser player'],
  'GET /tournaments/:tournament/standings.csv': [READERS],
  'GET /tournaments/:tournament/standings/:member': [READERS],
  'GET /tournaments/:tournament/:file': [READERS],
  'POST /tournaments/:tournament/rounds': ['organiser', { round: 1 }, { tournament: 'unpaired' }],
  'DELETE /tournaments/:tournament/rounds/:round': ['organiser', undefined, { tournament: 'unplayed' }],
  [`PUT ${TABLE}`]: ['organiser', { winner: 0 }],
  [`DELETE ${TABLE}`]: ['organiser'],
  [`PUT ${TABLE}/board`]: ['organiser', { overTheBoard: false }],
};
const FOR_ANYONE = ['GET /clubs', 'POST /clubs', 'POST /clubs/join'];

/** A club with one of everything, in which Ann is the player and Cy the other member. */
async function furnished(server, open) {
  const club = await clubOn(server, ['Ann', 'Bob', 'Cy', 'Gone', 'Lost'], { open });
  const { ids, tokens } = club;
  const made = (path, body, token) => answered(201, club.post(path, body, token));
  const settings = { players: [ids.Ann, ids.Bob], overTheBoard: true };
  const [swiss, unplayed] = [await club.tournament(settings), await club.tournament(settings)];
  const [game] = await swiss.pair(1);
  await unplayed.pair(1);
  await answered(200, club.put(`/games/${game.id}/record`, { record }));
  const challenge = () => made('/challenges', { game: 'reversi', to: ids.Ann }, tokens.Bob);
  const friendly = await made(`/challenges/${(await challenge()).id}/accept`, undefined, tokens.Ann);
  const homework = await made('/homework', { kind: 'puzzles', game: 'reversi', count: 1 });
  const [task] = (await club.view()).homework[0].tasks;
  const puzzle = puzzles.find(({ position }) => position === task.position);
  const projector = await made('/keys', { role: 'projector' });
  await club.patch(`/members/${ids.Gone}`, { status: 'removed' });
  await made('/cards', { members: [ids.Lost] });
  const waiting = await club.join('Shithead');
  return {
    club,
    tokens: {
      organiser: club.token,
      player: tokens.Ann,
      member: tokens.Cy,
      projector: projector.token,
      waiting: waiting.token,
      removed: tokens.Gone,
      replaced: tokens.Lost,
    },
    parts: {
      club: club.id,
      key: projector.id,
      member: ids.Ann,
      game: game.id,
      friendly: friendly.id,
      challenge: (await challenge()).id,
      homework: homework.id,
      task: 1,
      solved: recordOf(playMoves(startOf(reversi, puzzle), puzzle.solution)),
      tournament: swiss.id,
      unplayed: unplayed.id,
      unpaired: (await club.tournament()).id,
      file: 'games.jsonl',
      round: 1,
      table: 1,
    },
  };
}

describe('who may call each route', () => {
  it('is stated here for every route', () => {
    const { routes } = clubApi(undefined, { limits: defaultLimits }, undefined);
    const served = routes.map(({ method, path }) => `${method} ${path.replace(/\{.*\}/, '')}`);
    expect(served.sort()).toEqual([...FOR_ANYONE, ...Object.keys(ALLOWED)].sort());
  });

  it.each(Object.entries(ALLOWED))('%s', async (route, [roles, body, unusual = {}]) => {
    const server = await serve();
    const [method, path] = route.split(' ');
    const call = ({ parts }, token) =>
      server.ask(
        path.slice(1).replace(/:(\w+)/g, (_, name) => parts[unusual[name] ?? name]),
        { method, token, body: typeof body === 'function' ? body(parts) : body },
      );
    const allowed = roles.split(' ');
    const other = await clubOn(server, ['Ann']);
    const journalLength = async ({ club }) => (await club.view()).version.split('.')[0];

    for (const open of [false, true]) {
      const fixture = await furnished(server, open);
      const { tokens } = fixture;
      const before = await journalLength(fixture);
      const strangers = ['0'.repeat(32), other.token, other.tokens.Ann, tokens.removed, tokens.replaced];
      if (!open || !allowed.includes('visitor')) strangers.push(undefined);
      for (const token of strangers) expect(await refusalOf(call(fixture, token))).toBe('401 not-in-club');
      expect(await refusalOf(call(fixture, tokens.waiting))).toBe('403 awaiting-approval');
      for (const role of INSIDERS.filter((role) => role !== 'visitor' && !allowed.includes(role)))
        expect((await call(fixture, tokens[role])).status, role).toBe(403);
      expect(await journalLength(fixture)).toBe(before);
    }
    for (const role of allowed) {
      const fixture = await furnished(server, role === 'visitor');
      const answer = await call(fixture, fixture.tokens[role]);
      expect([200, 201], `${role}: ${answer.text}`).toContain(answer.status);
    }
  });
});

describe('what a club tells', () => {
  it('holds no token, and for all but organisers no key, held name or others’ challenge', async () => {
    const { club, tokens, parts } = await furnished(await serve(), true);
    for (const role of INSIDERS) {
      const view = await club.view(tokens[role] ?? null);
      const organises = role === 'organiser';
      expect(JSON.stringify(view)).not.toMatch(/token|[0-9a-f]{64}/i);
      expect(view.others.map(({ name }) => name)).toEqual(organises ? ['Gone', 'Shithead'] : []);
      expect(view.keys).toHaveLength(organises ? 2 : 0);
      expect(view.challenges.map(({ id }) => id)).toEqual(
        organises || role === 'player' ? [parts.challenge] : [],
      );
      expect((await club.get(`/members/${club.ids.Shithead}`, tokens[role] ?? null)).status).toBe(
        organises ? 200 : 404,
      );
      expect((await club.get('/members.csv', tokens[role] ?? null)).text).not.toContain('Shithead');
    }
  });

  it('is listed only while it is open and not rude, and hides its code from visitors while joining is closed', async () => {
    const club = await serveClub(['Ann']);
    const listed = async () => (await club.server.ask('clubs')).body.clubs;
    expect(await listed()).toEqual([]);
    await club.patch('', { open: true });
    expect(await listed()).toEqual([{ id: club.id, name: 'Tuesday club', members: 1, here: 0 }]);
    expect((await club.view(null)).code).toBe(club.code);
    await club.patch('', { joining: 'closed', name: 'Shitheads' });
    expect([await listed(), (await club.view(null)).code]).toEqual([[], null]);
    await club.patch('', { open: false, name: 'Tuesday club' });
    expect([await listed(), (await club.get('', null)).status]).toEqual([[], 401]);
  });

  it('lets no organiser reach into another club by its ids', async () => {
    const server = await serve();
    const { parts } = await furnished(server, false);
    const other = await clubOn(server, ['Ann']);
    const swiss = await other.tournament();
    expect(await refusalOf(other.delete(`/members/${parts.member}`))).toBe('404 no-such-member');
    expect(await refusalOf(other.post('/cards', { members: [parts.member] }))).toBe('404 no-such-member');
    expect(await refusalOf(other.get(`/games/${parts.game}/record`))).toBe('404 no-such-game');
    expect(await refusalOf(swiss.put(`/players/${parts.member}`))).toBe('404 no-such-member');
    const disguised = other.tournamentAt(parts.tournament.replace(parts.club, other.id));
    expect(await refusalOf(disguised.get())).toBe('404 no-such-tournament');
  });
});

describe('an organiser’s link', () => {
  it('is added and revoked, but never the last', async () => {
    const club = await serveClub([]);
    const first = (await club.view()).you;
    const second = await answered(201, club.post('/keys', { role: 'organiser' }));
    await answered(200, club.delete(`/keys/${first}`, second.token));
    expect(await refusalOf(club.get())).toBe('401 not-in-club');
    expect(await refusalOf(club.delete(`/keys/${second.id}`, second.token))).toBe('422 last-organiser');
  });
});
