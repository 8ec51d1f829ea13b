import { setImmediate as breathe } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import { byName } from '../../clubs/by-name.ts';
import { activeMembers, type ClubGame } from '../../clubs/club.ts';
import type { FileWriter } from '../../core/files/file-formats.ts';
import { type MatchRecord, recordOf } from '../../core/match/record.ts';
import { ok, type Result, refuse } from '../../core/rules/result.ts';
import { replayInTurn } from './games.ts';
import { type ClubRequest, entryOf, gameOf, tournamentOf } from './request.ts';
import { memberView, nameOf, standingsOf } from './views.ts';

/** An answer that is a file. */
export class Download {
  readonly name: string;
  readonly type: string;
  readonly text: string;

  constructor(name: string, type: string, text: string) {
    this.name = name;
    this.type = `${type}; charset=utf-8`;
    this.text = text;
  }
}

function languageOf({ params: { language = '' } }: ClubRequest): string {
  return /^[a-z]{2,3}(?:-(?:[A-Za-z]{2}|\d{3}))?$/.test(language) ? language : 'en';
}

/** Without the byte-order mark, Excel garbles accents. Where a comma marks decimals, it parts cells at semicolons. */
function csv(name: string, request: ClubRequest, rows: (string | number)[][]): Result<Download> {
  const decimalComma = (0.5).toLocaleString(languageOf(request)).includes(',');
  const text = stringify(rows, {
    bom: true,
    escape_formulas: true,
    quoted_match: /[,;\t]/,
    record_delimiter: 'windows',
    delimiter: decimalComma ? ';' : ',',
    cast: { number: (number) => (decimalComma ? String(number).replace('.', ',') : String(number)) },
  });
  return ok(new Download(name, 'text/csv', text));
}

export function standingsFile(request: ClubRequest): Result<Download> {
  const found = tournamentOf(request);
  if (!found.ok) return found;
  const columns = ['rank', 'name', 'points', 'tiebreak', 'wins', 'draws', 'losses'] as const;
  const rows = standingsOf(request.open, found.value).map((row) => columns.map((column) => row[column]));
  return csv('standings.csv', request, [[...columns], ...rows]);
}

export function membersFile(request: ClubRequest): Result<Download> {
  const members = byName(activeMembers(request.open.club), languageOf(request)).map((member) =>
    memberView(request.open, member),
  );
  const games = [...new Set(members.flatMap(({ ratings }) => Object.keys(ratings)))].sort();
  return csv('members.csv', request, [
    ['name', ...games.flatMap((game) => [`${game} rating`, `${game} games`])],
    ...members.map(({ name, ratings }) => [
      name,
      ...games.flatMap((game) => [ratings[game]?.rating ?? '', ratings[game]?.games ?? 0]),
    ]),
  ]);
}

/** Undefined where nothing was played, or nothing written down. A match gives its secrets away only once it is over. */
async function recordFor({ open, client }: ClubRequest, game: ClubGame): Promise<MatchRecord | undefined> {
  const { club, services } = open;
  const tournament = club.tournaments.get(game.place?.tournament ?? '');
  const labels = {
    players: game.players.map((member) => nameOf(club, member ?? '')),
    date: new Date(game.pairedAt).toISOString(),
    event: tournament?.settings.name || club.settings.name,
  };
  if (game.realBoard || game.match === null) return game.record ? { ...game.record, ...labels } : undefined;
  const ledger = await services.matches().rooms.ledgerOf(game.match, client);
  const match = ledger.ok ? ledger.value.match : undefined;
  if (!match?.outcome || game.result?.forfeit) return undefined;
  return match.depth === 0 && match.outcome.by === 'abandon' ? undefined : recordOf(match, labels);
}

export async function gameRecord(request: ClubRequest): Promise<Result<MatchRecord>> {
  const game = gameOf(request);
  if (!game.ok) return game;
  const record = await recordFor(request, game.value);
  return record ? ok(record) : refuse({ code: 'no-record' });
}

async function written(
  request: ClubRequest,
  record: MatchRecord,
  writer: FileWriter | undefined,
): Promise<string | undefined> {
  if (!writer) return JSON.stringify(record);
  const match = await replayInTurn(request, record);
  return match.ok ? writer.write(match.value, record) : undefined;
}

/** One record a line, or the games one after another in a format of the game's own. */
export async function gamesFile(request: ClubRequest): Promise<Result<Download>> {
  const found = tournamentOf(request);
  if (!found.ok) return found;
  const { file = '' } = request.params;
  const entry = entryOf(request.open, found.value.settings.game);
  const writers = (entry.ok && (await entry.value.files?.writers())) || [];
  const writer = writers.find(({ extension }) => file === `games.${extension}`);
  if (!writer && file !== 'games.jsonl') return refuse({ code: 'not-offered' });
  const texts: string[] = [];
  for (const game of found.value.rounds.flat()) {
    await breathe();
    const record = await recordFor(request, game);
    const text = record && (await written(request, record, writer));
    // A list of moves cannot hold a game that was resigned at once, and loses nothing by that.
    const hasMoves = record?.log.some(({ kind }) => kind === 'move');
    if (hasMoves && text === undefined) return refuse({ code: 'not-offered' });
    if (text) texts.push(`${text.trimEnd()}\n`);
  }
  return ok(new Download(file, 'text/plain', texts.join(writer ? '\n' : '')));
}
