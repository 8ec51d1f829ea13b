import { pino } from 'pino';
import { activeMembers } from '../../clubs/club.ts';
import { readCode } from '../../clubs/codes.ts';
import { ok } from '../../core/rules/result.ts';
import type { ClubCreated } from '../../online/club-protocol.ts';
import type { Body } from '../../online/club-schemas.ts';
import { ClubStore } from '../store/club-store.ts';
import { demandDatabase, openBackend, type Storage } from '../store/open.ts';
import { Store } from '../store/store.ts';
import { foundClub, freshKey, journalOf, readClub } from './stored.ts';

export interface ListedClub {
  readonly id: string;
  readonly code: string;
  readonly name: string;
  readonly members: number;
}

/** Works on the database itself, whether or not it is being served. */
async function withStore<Value>(storage: Storage, work: (store: Store) => Promise<Value>): Promise<Value> {
  demandDatabase(storage);
  const store = new Store(await openBackend(storage, pino({ enabled: false })));
  return work(store).finally(() => store.close());
}

export function listClubs(storage: Storage): Promise<ListedClub[]> {
  return withStore(storage, async (store) => {
    const listed: ListedClub[] = [];
    for (const row of await new ClubStore(store.backend).all()) {
      const club = await readClub(store, row);
      listed.push({
        id: row.id,
        code: row.code,
        name: club.settings.name,
        members: activeMembers(club).length,
      });
    }
    return listed;
  });
}

export function createClub(storage: Storage, body: Body<'found'>): Promise<ClubCreated> {
  return withStore(storage, (store) => foundClub(store, body));
}

/** Undefined if no club has the code. */
export function addOrganiser(storage: Storage, code: string): Promise<ClubCreated | undefined> {
  return withStore(storage, async (store) => {
    const row = await new ClubStore(store.backend).find('code', readCode(code));
    if (!row) return undefined;
    const { key, token } = freshKey('organiser');
    await journalOf(store, await readClub(store, row)).write(() =>
      ok({ kind: 'key', key, time: Date.now() }),
    );
    return { id: row.id, code: row.code, token };
  });
}
