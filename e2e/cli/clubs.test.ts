import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { clubAt, clubOn, refusalOf } from '../online/club-harness.ts';
import { clientOf, serve, tempFolder, usePostgres } from '../online/harness.ts';
import { COMMAND, spawnServer } from '../online/process.ts';
import { expectOneLine, shell } from './command.ts';

const postgres = usePostgres();

for (const engine of ['SQLite', 'PostgreSQL']) {
  async function served(setup = {}) {
    const databaseUrl = engine === 'SQLite' ? undefined : await postgres.get().freshDatabase();
    const server = await serve({ databaseUrl, ...setup });
    const flags = databaseUrl ? ['--database-url', databaseUrl] : ['--data', server.data];
    return { server, clubs: (...args) => shell().run(['clubs', ...args, ...flags]) };
  }

  describe.skipIf(engine === 'PostgreSQL' && postgres.missing)(
    `gridhall clubs, while ${engine} is served`,
    () => {
      it('lists the clubs', async () => {
        const { server, clubs } = await served();
        expect(await clubs()).toMatchObject({ code: 0, stdout: 'There is no club yet.\n' });
        const { id, code } = await clubOn(server, ['Ann', 'Bob']);
        expect((await clubs()).stdout).toBe(`${code}  Tuesday club  (2 members)\n`);
        expect((await clubs('list', '--json')).rows).toEqual([
          { id, code, name: 'Tuesday club', members: 2 },
        ]);
      });

      it('issues an organiser’s link, and the server writes on after it', async () => {
        const { server, clubs } = await served();
        const club = await clubOn(server, ['Ann']);
        const { stdout } = await clubs(
          'organiser',
          club.code.slice(0, 3).toLowerCase(),
          club.code.slice(3),
          '--public-url',
          'https://example.org/hall',
        );
        const [link, token] = /https:\S+\/(\w+)$/m.exec(stdout);
        expect(link).toBe(`https://example.org/hall/#/club/${club.id}/key/${token}`);
        await club.join('Bob');
        expect(await club.view(token)).toMatchObject({
          role: 'organiser',
          members: [{}, {}],
          keys: [{}, {}],
        });
        expectOneLine(await clubs('organiser', 'AAAAAA'), 1, 'No club has the code');
      });

      it('creates a club where nobody else may', async () => {
        const { server, clubs } = await served({ newClubs: false });
        const club = clubAt(server, (await clubs('create', 'Classe de 6ᵉ', '--json')).rows[0]);
        await club.join('Ann');
        expect(await club.view()).toMatchObject({ name: 'Classe de 6ᵉ', role: 'organiser' });
        expectOneLine(await clubs('create', ' '), 2, '1 to 60 characters');
      });
    },
  );
}

it('backup, restore and the greeting count a club that has played no match', async () => {
  const server = await serve();
  await clubOn(server, ['Ann']);
  const [file, data] = [join(tempFolder(), 'backup.db'), tempFolder()];
  const saved = await shell().run(['backup', file, '--data', server.data]);
  expect(saved.stdout).toBe(`Saved 0 matches and 1 club to ${file}\n`);
  const restored = await shell().run(['restore', file, '--data', data, '--json']);
  expect(restored.rows).toEqual([{ file, matches: 0, clubs: 1 }]);
  expect((await serve({ data })).storedClubs).toBe(1);
});

it('gridhall clubs names a folder that holds no database', async () => {
  expectOneLine(await shell().run('clubs --data nowhere'), 1, 'There is no database at nowhere');
});

it.each([
  [['--no-new-clubs'], {}, '403 no-new-clubs'],
  [[], { GRIDHALL_NO_NEW_CLUBS: '1' }, '403 no-new-clubs'],
  [[], {}, '201 undefined'],
])('gridhall serve %j with %j answers a new club with %s', async (flags, env, answer) => {
  const server = await spawnServer([COMMAND, 'serve', '--port', '0', '--data', tempFolder(), ...flags], {
    env,
  });
  onTestFinished(async () => void (await server.stop()));
  expect(await refusalOf(clientOf(server.url).ask('clubs', { body: { name: 'Ours' } }))).toBe(answer);
});
