import { type Command, Option } from 'commander';
import { counted } from '../../core/wording/english.ts';
import { keyFragment } from '../../online/club-links.ts';
import { type ClubCreated, MAX_TITLE_LENGTH } from '../../online/club-protocol.ts';
import { clubSchemas } from '../../online/club-schemas.ts';
import { readMessage } from '../../online/schemas.ts';
import type { Storage } from '../../server/store/open.ts';
import { BAD_USAGE, Failure } from '../io/failure.ts';
import { printRow } from '../io/output.ts';
import { publicUrlFlag } from './serve.ts';
import { explainStoreFailure, withStorageFlags } from './storage.ts';

type ClubFlags = Storage & { readonly json?: boolean; readonly publicUrl: string };

const host = (): Promise<typeof import('../../server/clubs/host.ts')> => import('../../server/clubs/host.ts');

function printLink({ json, publicUrl }: ClubFlags, { id, code, token }: ClubCreated): void {
  const link = publicUrl + keyFragment(id, token);
  printRow(json, { id, code, token, link }, `Organiser’s link for the club ${code}: ${link}`);
}

export function addClubs(program: Command): void {
  const clubs = program
    .command('clubs')
    .description('list the clubs of a server, or issue an organiser’s link');
  const add = (usage: string, description: string, isDefault = false): Command =>
    withStorageFlags(clubs.command(usage, { isDefault }).description(description)).option(
      '--json',
      'print JSON objects',
    );
  const address = (): Option =>
    new Option('--public-url <url>', 'the address that the link carries')
      .env('PUBLIC_URL')
      .default('http://127.0.0.1:4743/')
      .argParser(publicUrlFlag);

  add('list', 'print each club’s code, name and size', true).action(async (flags: ClubFlags) => {
    const found = await (await host()).listClubs(flags).catch(explainStoreFailure);
    for (const club of found)
      printRow(
        flags.json,
        club,
        `${club.code}  ${club.name}  (${counted(club.members, 'member', 'members')})`,
      );
    if (found.length === 0 && !flags.json) printRow(false, {}, 'There is no club yet.');
  });

  add('create <name>', 'make a club, even where --no-new-clubs forbids others to')
    .addOption(address())
    .action(async (name: string, flags: ClubFlags) => {
      const body = readMessage(clubSchemas.found, JSON.stringify({ name }));
      if (!body.ok) throw new Failure(`A club’s name has 1 to ${MAX_TITLE_LENGTH} characters.`, BAD_USAGE);
      printLink(flags, await (await host()).createClub(flags, body.value).catch(explainStoreFailure));
    });

  add('organiser <code...>', 'issue another organiser’s link, even while serving')
    .addOption(address())
    .action(async (halves: string[], flags: ClubFlags) => {
      // The page shows a code with a space in it.
      const code = halves.join(' ');
      const issued = await (await host()).addOrganiser(flags, code).catch(explainStoreFailure);
      if (!issued) throw new Failure(`No club has the code “${code}”. “gridhall clubs” lists them.`);
      printLink(flags, issued);
    });
}
