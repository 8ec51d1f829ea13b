import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { catalogue } from '../../src/games/catalogue.ts';
import { OnlineApi } from '../../src/online/api.ts';
import { formatLink, parseLink } from '../../src/online/links.ts';
import { serve } from '../online/harness.ts';
import { expectOneLine, shell } from './command.ts';

const ESCAPE = '\u001b';
const logIn = (folder, name) => JSON.parse(readFileSync(join(folder, name), 'utf8')).log;

/** Answers every prompt with the first move that `moves` offers. */
function playFirstMoves({ child, output }) {
  let answered = 0;
  child.stdout.on('data', () => {
    const fresh = output.stdout.slice(answered);
    // Online, news of the other seat can follow a prompt that is still open.
    if (!/ > $/m.test(fresh)) return;
    answered = output.stdout.length;
    const [, move] = /(?:Legal moves|Here is one): ([^,\n]+)/.exec(fresh) ?? [];
    child.stdin.write(`${fresh.includes('two ends') ? '?' : (move ?? 'moves')}\n`);
  });
}

describe('play', () => {
  test.each(catalogue.map(({ game }) => game.id))('%s is played to its end, and replays', async (game) => {
    const { start, run } = shell();
    const playing = start(`play ${game} --level random --seed 1 --save game.json`);
    playFirstMoves(playing);
    expect(await playing.done).toMatchObject({ code: 0, stderr: '' });
    expect((await run('replay game.json --json')).rows).toMatchObject([{ game, over: true }]);
  });

  test('in Japanese, an input method’s letters are taken, and wide ones line up', async () => {
    const { folder, run } = shell({}, { LANG: 'ja_JP.UTF-8' });
    const fleet = 'あ１ーえ１\nあ３　ｄ３\nＡ５、Ｃ５\nあ７ｃ７\nあ９ーｂ９';
    const { stdout } = await run('play sea-battle --seed 1 --save game.json', `${fleet}\nｑｕｉｔ\n`);
    expect(logIn(folder, 'game.json')).toContainEqual(
      expect.objectContaining({ move: 'a1-e1 a3-d3 a5-c5 a7-c7 a9-b9' }),
    );

    const lines = stdout.split('\n');
    const letters = lines.findIndex((line) => / a b c .* a b c /.test(line));
    const [, beforeSecondTitle] = /^( +\S+ +)\S/.exec(lines[letters - 1]);
    const wide = beforeSecondTitle.trim().length;
    expect(beforeSecondTitle.length + wide).toBe(lines[letters].lastIndexOf('a'));
  });

  test('a clock goes on from where it was left', async () => {
    const { folder, run } = shell();
    const file = join(folder, 'game.json');
    await run('play jewels --preset blitz --save game.json', 'hint\nquit\n');
    const saved = JSON.parse(readFileSync(file, 'utf8'));
    expect(saved.terminal.leftAt).toBeGreaterThan(0);
    writeFileSync(file, JSON.stringify({ ...saved, terminal: { ...saved.terminal, leftAt: 30_000 } }));
    await run('play --resume game.json', 'hint\nquit\n');
    expect(logIn(folder, 'game.json').at(-1).at).toBeGreaterThanOrEqual(30_000);
  });

  test('asks again after a bad entry, and takes orders', async () => {
    const { folder, run } = shell();
    const lines = ['help', '', 'zz', 'a1', 'undo', 'hint', ' F5 ', 'undo', 'resign'];
    const { stdout } = await run('play reversi --save game.json', lines.join('\r\n'));
    expect(stdout).toMatch(
      /take back your last move.*“zz” is not a cell.*A1 would flip nothing.*no move that can be taken back.*Try [a-h]\d.*Black F5.*taken back.*Black resigns\. White wins\./s,
    );
    expect(logIn(folder, 'game.json').map(({ kind }) => kind)).toEqual([
      'hint',
      'move',
      'move',
      'takeback',
      'resign',
    ]);
  });

  test('High Seas asks for the two ends of each ship, smallest first', async () => {
    const { stdout } = await shell().run('play sea-battle --preset high-seas', 'D3 F3\nB2 B1\n');
    expect(stdout).toMatch(/Destroyer.*two ends > D3 F3\n.*too long.*Destroyer.*B2 B1.*3 cells.*is saved/is);
  });

  test.each(['the end of input', 'Ctrl-C'])('saves on %s, and resumes', async (how) => {
    const { start, run } = shell();
    const { child, done, printed } = start('play reversi --level beginner --seat 1');
    await printed(/> $/);
    if (how === 'Ctrl-C') child.kill('SIGINT');
    else child.stdin.end();
    const { code, stdout } = await done;
    const [, board, command] = /\n\n(.*)Your move.*gridhall (play --resume \S+)/s.exec(stdout);
    expect(code).toBe(0);
    for (const args of [command, 'play reversi --resume']) {
      expect((await run(args)).stdout).toContain(
        `You are White, against beginner.\nType a move, or “help”.\n\n${board}`,
      );
    }
  });

  test('a game saved by the first release still resumes', async () => {
    const saved = readFileSync('e2e/cli/golden/saved-game.json');
    const { stdout } = await shell({ saved }).run('play --resume saved');
    expect(stdout).toMatch(/You are Black, against beginner.*Black 3 – White 3/s);
  });

  test('never writes over a file that is not its own, nor runs a command that a file names', async () => {
    const saved = readFileSync('e2e/cli/golden/saved-game.json', 'utf8').replace('beginner', 'gtp:exit 1');
    const { folder, run } = shell({ 'game.txt': 'f5d6', saved });
    expect((await run('play --resume game.txt', 'c3')).stdout).toContain('Black C3');
    expectOneLine(await run('play reversi --save game.txt'), 1, 'exists');
    expect(readFileSync(join(folder, 'game.txt'), 'utf8')).toBe('f5d6');
    expect((await run('play --resume saved')).stdout).toContain('against casual');
  });

  test('goes on when it cannot save, and says so once', async () => {
    const { code, stdout, stderr } = await shell({ file: '' }).run(
      'play reversi --save file/game.json',
      'f5\n',
    );
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^gridhall: The game is not being saved.*\n$/)]);
    expect(stdout).toMatch(/White \w\d, flips/);
    expect(stdout).not.toContain('is saved');
  });

  test.each([
    [{}, false],
    [{ FORCE_COLOR: '1' }, true],
    [{ FORCE_COLOR: '1', NO_COLOR: '1' }, false],
  ])('colour with %j: %s', async (env, coloured) => {
    expect((await shell({}, env).run('play reversi')).stdout.includes(ESCAPE)).toBe(coloured);
  });
});

describe('play --join', () => {
  async function invitation(game, preset = undefined) {
    const { url: server } = await serve();
    const api = new OnlineApi(server);
    const { id, token, invite } = (await api.create({ game, preset, name: 'Ada' })).value;
    const link = (way) => formatLink({ server, id, ...way });
    return { api, id, token, invite: link({ invite }), seat: link({ token }), watch: link({}) };
  }

  test.each(['reversi', 'sea-battle'])(
    'a person and a bot finish a match of %s, while a third watches',
    async (game) => {
      const { api, id, invite, seat, watch } = await invitation(game);
      const { start } = shell();
      const person = start(`play --join ${seat}`);
      playFirstMoves(person);
      const results = await Promise.all(
        [person, start(`play --join ${invite} --bot beginner`), start(`play --join ${watch}`)].map(
          ({ done }) => done,
        ),
      );
      expect((await api.state(id)).value.outcome.by).toBe('rules');
      for (const result of results)
        expect(result).toMatchObject({ code: 0, stderr: '', stdout: expect.stringMatching(/wins?\b|draw/) });
    },
  );

  test('a person is refused as on the page, answers a take-back, leaves and comes back', async () => {
    const { api, id, token, invite } = await invitation('reversi');
    const { start, run } = shell();
    const { child, printed, done } = start(`play --join ${invite}`);
    await printed('You are White, against Ada.');
    await api.send(id, token, { type: 'move', n: 0, move: 'f5' });
    child.stdin.write('a1\nhint\n');
    await printed(/A1 would flip nothing.*cannot be done/s);
    await api.send(id, token, { type: 'takeback', step: 'ask' });
    await printed('asks to take a move back');
    child.stdin.write('accept\n');
    await printed('The move is taken back.');
    await api.send(id, token, { type: 'move', n: 1, move: 'd3' });
    child.stdin.end();
    const [, link] = /come back: gridhall play --join '(.*)'/.exec((await done).stdout);
    expectOneLine(await run(`play --join ${invite}`), 1, 'Both seats are taken');
    expect((await run(`play --join ${link}`, 'resign\n')).stdout).toContain('White resigns. Black wins.');
  });

  test('two bots finish a duel, in which both seats move at once', async () => {
    const { api, id, invite, seat } = await invitation('jewels', 'duel');
    const results = await Promise.all(
      [seat, invite].map((link) => shell().run(`play --join ${link} --bot random`)),
    );
    expect(results).toMatchObject([{ code: 0 }, { code: 0 }]);
    expect((await api.state(id)).value).toMatchObject({ played: [20, 20], outcome: { by: 'rules' } });
  });

  test('a seat link and a spectator’s link lead on to the rematch', async () => {
    const { api, id, token, invite, seat, watch } = await invitation('reversi');
    const guest = (await api.join(id, { invite: parseLink(invite).invite, name: 'Bo' })).value;
    await api.send(id, token, { type: 'resign' });
    for (const key of [token, guest.token]) await api.send(id, key, { type: 'rematch', step: 'ask' });
    const { start } = shell();
    const [player, spectator] = [seat, watch].map((link) => start(`play --join ${link}`));
    await player.printed('You are White, against Bo.');
    await spectator.printed('Black 2 – White 2');
    await api.send((await api.state(id)).value.next, guest.token, { type: 'move', n: 0, move: 'f5' });
    await spectator.printed('Black F5');
  });

  test('tells of an opponent who joins, leaves and returns, and may end the match without them', async () => {
    const { url: server } = await serve({ limits: { abandonSeconds: 1 } });
    const api = new OnlineApi(server);
    const { id, token, invite } = (await api.create({ game: 'reversi' })).value;
    const { child, printed, done } = shell().start(`play --join ${formatLink({ server, id, token })}`);
    await printed('Waiting for the other player');
    const guest = (await api.join(id, { invite, name: 'Bo' })).value;
    await printed(/Bo has joined\..*Bo is away\./s);
    await api.state(id, guest.token);
    await printed(/Bo is back\..*Bo is away\./s);
    child.stdin.write('abandon\n');
    expect((await done).stdout).toContain('The game was abandoned.');
  });

  test('the link of a finished match is read as its record', async () => {
    const { invite, seat, watch } = await invitation('reversi');
    const { run, start } = shell();
    const early = await run(['replay', seat]);
    expectOneLine(early, 1, 'not over yet');
    expect(early.stderr).not.toContain('/seat/');
    start(`play --join ${invite} --bot random`);
    const { stdout } = await run(`play --join ${seat}`, 'f5\nresign\n');
    expect(stdout).toContain(`gridhall review '${watch}'`);
    expect((await run(`replay ${seat} --json`)).rows).toMatchObject([{ game: 'reversi', over: true }]);
    expect((await run(`review ${watch} --ms 10 --json`)).rows[0]).toMatchObject({ seat: 0, move: 'f5' });
  });

  test('a link that holds a game is replayed, and a cut one is named', async () => {
    const [fragment] = readFileSync('e2e/golden/links-1.txt', 'utf8').split('\n');
    const link = `https://gridhall.example/${fragment}`;
    expect((await shell().run(`replay ${link} --json`)).rows).toMatchObject([{ game: 'reversi' }]);
    expectOneLine(await shell().run(`replay ${link.slice(0, -12)}`), 1, 'damaged or incomplete');
  });

  test('an address in the wrong place is told where to go', async () => {
    const { run } = shell();
    const { watch } = await invitation('reversi');
    expectOneLine(await run(`play ${watch}`), 2, 'put --join before');
    for (const command of ['replay', 'review', 'play --resume']) {
      expectOneLine(await run(`${command} ${parseLink(watch).server}#/game/reversi`), 1, 'export the game');
    }
  });

  test('a mistyped level does not use up the invitation', async () => {
    const { api, id, invite } = await invitation('reversi');
    expectOneLine(await shell().run(`play --join ${invite} --bot wizard`), 2, 'wizard');
    expect((await api.state(id)).value.names).toEqual(['Ada', null]);
  });
});
