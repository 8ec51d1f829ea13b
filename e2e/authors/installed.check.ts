// Gridhall as its users get it: installed outside the checkout. Run it with `npm run test:package`.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { invite, join as takeSeat } from '../online/devices.ts';
import { phone } from '../support/hall.ts';
import { installFaults } from '../support/installing.ts';
import { announced, arrowTo, button, cell, chooseLevel, result, startFromIntro } from '../support/play.ts';
import { useHall } from '../support/suite.ts';
import { outside } from './outside.ts';
import { filesOf, lineOf } from './pages.ts';

const INSTALL = 'npm install --prefer-offline --no-audit --no-fund';
const GAMES = ['sea-battle', 'reversi', 'vertex', 'jewels', 'clear-out', 'trails'];
const checkout = outside(process.cwd());

const sources = {
  async tarball(folder) {
    // The build is fresh already. The other source is built by `prepare`.
    await checkout.run(`npm pack --ignore-scripts --pack-destination "${folder}"`);
    return join(folder, readdirSync(folder)[0]);
  },
  /** The last commit, without any changes made since. */
  async 'git URL'() {
    return `git+${pathToFileURL(checkout.folder)}#${(await checkout.run('git rev-parse HEAD')).trim()}`;
  },
};

// Only its browser is used: each address is an installed server's, opened as on a device of its own.
const hall = useHall();
const open = (url) => hall.open(url, { reducedMotion: 'reduce' });

/** The pages take turns to choose these cells, each once all of them show the move before. */
async function takeTurns(pages, cells) {
  for (const [index, name] of cells.entries()) {
    await cell(pages[index % pages.length], name).click();
    for (const page of pages)
      await page.locator(`[aria-label^="${name.toUpperCase()},"]:not([aria-label$=empty])`).waitFor();
  }
}

/** The name of the first cell whose label says this, once there is one. */
async function firstCell(page, words) {
  const label = await page.getByRole('gridcell', { name: words }).first().getAttribute('aria-label');
  return label.split(',')[0];
}

/** How to make some legal move in each example, given a way to choose a cell. */
const examples = {
  async draughts(page, choose) {
    await choose(await firstCell(page, /may move/));
    await choose(await firstCell(page, /may go here/));
  },
  async hex(page, choose, confirm) {
    const name = await firstCell(page, /empty/);
    await choose(name);
    await confirm?.(name);
  },
};

describe.each(Object.keys(sources))('installed from a %s', (source) => {
  let root: string;
  let host: ReturnType<typeof outside>;

  beforeAll(async () => {
    root = mkdtempSync(join(tmpdir(), 'gridhall-installed-'));
    const origin = await sources[source](root);
    host = outside(join(root, 'host'));
    host.write({ 'package.json': '{ "private": true, "type": "module" }' });
    const { typescript } = JSON.parse(readFileSync('package.json', 'utf8')).devDependencies;
    await host.run(`${INSTALL} "${origin}" "typescript@${typescript}"`);
  });
  afterAll(() => rmSync(root, { recursive: true, force: true }));

  test('the package holds no tests and no test support', () => {
    const files = readdirSync(join(host.folder, 'node_modules', 'gridhall', 'dist'), { recursive: true });
    expect(files).toContain(join('lib', 'api', 'kit.d.ts'));
    expect(files.filter((file) => /\.test\.|test-files|fixtures|golden|assembly/.test(file))).toEqual([]);
  });

  test('gridhall serves the whole app', async () => {
    const { url } = await host.start('npx --no gridhall serve --port 0');
    const page = await open(url);
    expect(await page.locator('.game-card').count()).toBe(GAMES.length);
    for (const game of GAMES) {
      await page.goto(url);
      await page.locator('.game-card h2 a').nth(GAMES.indexOf(game)).click();
      await page.locator('.stage [role=grid]').first().waitFor();
    }
  });

  test('the engine solves a position', async () => {
    // Black's only move takes White's only disc, and the empty squares go to the winner.
    host.write({ 'position.obf': `${'XO'.padEnd(64, '-')} X;\n` });
    const solved = JSON.parse(await host.run('npx --no gridhall solve reversi position.obf --json'));
    expect(solved).toMatchObject({ move: expect.stringMatching(/^c1$/i), score: 64 });
  });

  test('a strict TypeScript program uses the kit, the bots and the server', async () => {
    const compilerOptions = {
      target: 'es2023',
      module: 'nodenext',
      types: [],
      strict: true,
      exactOptionalPropertyTypes: true,
      noUncheckedIndexedAccess: true,
      noUncheckedSideEffectImports: true,
      skipLibCheck: false,
    };
    host.write({
      'program.ts': readFileSync('e2e/authors/strict-program.ts', 'utf8'),
      'tsconfig.json': JSON.stringify({ compilerOptions, files: ['program.ts'] }),
    });
    expect(JSON.parse(await host.run('npx --no tsc && node program.js'))).toEqual({
      opened: Object.fromEntries(GAMES.map((game) => [game, true])),
      status: 200,
    });
  });

  test('the bot of the manual compiles, wins in the arena, and plays over HTTP', async () => {
    const files = filesOf('writing-a-bot');
    const compilerOptions = {
      module: 'nodenext',
      strict: true,
      checkJs: true,
      noEmit: true,
      types: ['node'],
    };
    host.write({ ...files, 'bot.json': JSON.stringify({ compilerOptions, files: Object.keys(files) }) });
    await host.run(`${INSTALL} @types/node@20 && npx --no -- tsc --project bot.json`);

    const { wins } = JSON.parse(await host.run(`${lineOf('writing-a-bot', 'npx gridhall arena')} --json`));
    expect(wins[0]).toBeGreaterThan(2 * wins[1]);

    const server = await host.start('npx --no gridhall serve --port 0');
    const client = await host.start(`node client.js ${server.url}`);
    await host.run(`npx --no -- gridhall play --join '${client.url}' --bot beginner`);
    expect(await client.finished).toMatch(/won|lost|draw/);
  });

  describe('a new project', () => {
    let project: ReturnType<typeof outside>;

    beforeAll(async () => {
      mkdirSync(join(root, 'games'));
      project = outside(join(root, 'games', 'my game'));
      await host.run(`npx --no gridhall new "${project.folder}"`);
      await project.run(INSTALL);
    });

    test('passes its tests, and holds no path of this machine', async () => {
      expect(await project.run('npm test')).toMatch(/Tests\s+3 passed/);
      for (const file of ['package.json', 'package-lock.json']) {
        expect(readFileSync(join(project.folder, file), 'utf8')).not.toContain('gridhall-installed-');
      }
    });

    test('plays against mcts, on one device, and between two browsers', async () => {
      const { url } = await project.start('npm start -- --port 0');
      const intro = `${url}#/game/noughts-and-crosses`;
      const crossesWin = ['a1', 'b1', 'b2', 'c1', 'c3'];

      const alone = await open(url);
      await alone.locator('.game-card h2 a').click();
      await cell(alone, 'a1').click();
      await expect.poll(() => announced(alone)).toMatch(/Cross on A1\..*Nought on/);

      const shared = await open(intro);
      await startFromIntro(shared, 'Friend here');
      await takeTurns([shared], crossesWin);
      expect(await result(shared)).toMatch(/Cross wins/);

      const first = await open(intro);
      const second = await open(await invite(first, 'Ada'));
      await takeSeat(second, 'Bo');
      await takeTurns([first, second], crossesWin);
      expect([await result(first), await result(second)]).toEqual([
        expect.stringMatching(/You win/),
        expect.stringMatching(/Ada/),
      ]);
    });

    test.each(Object.keys(examples))(
      'the %s example is played offline, by touch and by keys, and reviewed',
      async (name) => {
        const example = outside(join(root, 'games', name));
        await host.run(`npx --no -- gridhall new "${example.folder}" --example ${name}`);
        // Every new project has the same dependencies, so one install serves.
        symlinkSync(join(project.folder, 'node_modules'), join(example.folder, 'node_modules'), 'junction');
        const server = await example.start('npm start -- --port 0');
        const page = await hall.open(server.url, {
          ...phone,
          serviceWorkers: 'allow',
          reducedMotion: 'reduce',
        });
        await page.getByText('Ready to play offline.').waitFor();
        await page.waitForFunction(() => navigator.serviceWorker.controller);
        expect(await installFaults(server.url)).toEqual([]);

        await server.stop();
        await page.context().setOffline(true);
        await page.reload();
        await page.locator('.game-card .board').waitFor();
        await page.locator('.game-card h2 a').tap();
        const turnAfter = async (moves) => {
          await expect.poll(() => page.locator('.move-list li').count()).toBe(moves);
          await page.locator('.stage [aria-readonly=false]').waitFor();
        };
        await turnAfter(0);
        const tap = (at) => cell(page, at).tap();
        await examples[name](page, tap, tap);
        await turnAfter(2);
        await page.getByRole('grid').focus();
        await examples[name](page, (at) => arrowTo(page, at).then(() => page.keyboard.press('Enter')));
        await turnAfter(4);

        await button(page, 'Resign').tap();
        await button(page.getByRole('dialog'), 'Resign').tap();
        expect(await result(page)).toBe('Computer wins');
        await page.getByRole('link', { name: 'Review' }).tap();
        await expect.poll(() => page.locator('.summary').textContent()).toContain('% accuracy');
      },
    );

    test('has the inspector under `npm run dev`', async () => {
      const { url } = await project.start('npm run dev -- --host 127.0.0.1 --port 0');
      const page = await open(`${url}#/game/noughts-and-crosses`);
      await startFromIntro(page, 'Friend here');
      await button(page, 'Bot move for Cross').click();
      await page.getByRole('complementary', { name: 'Inspector' }).getByText('Move 1 of 1').waitFor();
    });

    test('takes the code of the page on puzzles', async () => {
      project.write(filesOf('writing-a-puzzle'));
      expect(await project.run('npm test')).toMatch(/Tests\s+1 passed/);
    });

    test('takes the code of the tutorial and of the page on secrets', async () => {
      project.write({ ...filesOf('writing-a-game'), ...filesOf('secrets-and-chance') });
      expect(await project.run('npm test')).toMatch(/Test Files\s+2 passed/);
      const arena = await project.run(`${lineOf('writing-a-game', 'npm run gridhall -- arena')} --json`);
      const { wins } = JSON.parse(arena.slice(arena.indexOf('{')));
      expect(wins[0]).toBeGreaterThan(wins[1]);

      const { url } = await project.start('npm start -- --port 0');
      const page = await open(`${url}#/game/connect-four`);
      await startFromIntro(page, 'Friend here');
      await takeTurns([page], ['a6', 'a5', 'b6', 'b5', 'c6', 'c5', 'd6']);
      expect(await result(page)).toMatch(/Red/);
      expect(await announced(page)).toContain('Red drops in D.');
    });

    test('fails as the tutorial says after its slip', async () => {
      const files = filesOf('writing-a-game');
      const rules = files['src/rules.ts'].replace(/(legalMoves: .*)\.filter\(.*\),/, '$1,');
      project.write({ ...files, 'src/rules.ts': rules });
      const { message } = await project.run('npm test').catch((error) => error);
      for (const start of ['The listed move', 'Game connect-four', 'The shortest game found has']) {
        expect(message).toContain(lineOf('writing-a-game', start));
      }
    });

    test('can offer the built-in games, whose engines then load from its own page', async () => {
      project.write({ 'src/games.ts': "export { builtInGames as games } from 'gridhall/games';\n" });
      const { url, output } = await project.start('npm start -- --port 0 --log-level warn');
      expect(output.stderr).not.toMatch(/assets\//);
      const page = await open(`${url}#/game/reversi`);
      await page.getByRole('radio', { name: 'Computer', exact: true }).check();
      await chooseLevel(page, 'Expert');
      await startFromIntro(page);
      await cell(page, 'f5').click();
      await expect.poll(() => announced(page)).toMatch(/White [A-H]\d/);
    });
  });
});
