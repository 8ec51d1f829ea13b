import { Hono } from 'hono';
import { type Coded, ok, type Result, refuse } from '../../core/rules/result.ts';
import { clubOfTournament, type Role } from '../../online/club-protocol.ts';
import { clubSchemas } from '../../online/club-schemas.ts';
import type { Clubs } from '../clubs/clubs.ts';
import { Download } from '../clubs/exports.ts';
import { join } from '../clubs/members.ts';
import { type Answer, type ClubRequest, Created } from '../clubs/request.ts';
import { showsCode } from '../clubs/views.ts';
import type { AccessControl } from './access-control.ts';
import { type Call, type Env, readBody, refused, tokenOf } from './calls.ts';
import { type ClubRoute, clubRoutes } from './club-routes.ts';
import { awaitChange } from './long-poll.ts';
import { RateLimiter } from './rate-limiter.ts';
import { slicedJson } from './sliced-json.ts';

/** By member, so that none fills the journal. A whole journey may be handed in at once. */
const MEMBER_WRITES = { perSecond: 1, atOnce: 150 };

async function send(call: Call, answer: Answer): Promise<Response> {
  if (!answer.ok) return refused(call, answer.refusal);
  const { value } = answer;
  if (value instanceof Created) return call.json(value.value, 201);
  if (!(value instanceof Download))
    return call.body(await slicedJson(value), 200, { 'Content-Type': 'application/json' });
  return call.body(value.text, 200, {
    'Content-Type': value.type,
    'Content-Disposition': `attachment; filename="${value.name}"`,
  });
}

function refusalFor(role: Role, allowed: readonly Role[]): Coded {
  if (role === 'visitor') return { code: 'not-in-club' };
  return { code: allowed.includes('organiser') ? 'organisers-only' : 'members-only' };
}

/** The routes of clubs and tournaments, under /api. */
export function clubApi(clubs: Clubs, access: AccessControl, stopping: AbortSignal): Hono<Env> {
  const { messageBytes, clubsPerHour, guessesPerMinute } = access.limits;
  const foundings = new RateLimiter(clubsPerHour / 3600, clubsPerHour);
  const guesses = new RateLimiter(guessesPerMinute / 60, 5 * guessesPerMinute);
  const writes = new RateLimiter(MEMBER_WRITES.perSecond, MEMBER_WRITES.atOnce);

  async function admit(call: Call, { roles }: ClubRoute): Promise<Result<ClubRequest>> {
    const path: Record<string, string> = call.req.param();
    const found = await clubs.find(path.club ?? clubOfTournament(path.tournament ?? ''));
    if (!found.ok)
      return path.tournament && found.refusal.code === 'no-such-club'
        ? refuse({ code: 'no-such-tournament' })
        : found;
    const open = found.value;
    const caller = await open.identify(tokenOf(call));
    if (!caller.ok) return caller;
    const { role, id } = caller.value;
    if (!roles.includes(role)) return refuse(refusalFor(role, roles));
    const { client } = call.var;
    if (showsCode(open.club, role)) open.trust(client);
    if (role === 'member') open.hear(id ?? '');
    const { after, wait, language } = call.req.query();
    return ok({ open, caller: caller.value, params: { after, wait, language, ...path }, client });
  }

  async function answer(call: Call, route: ClubRoute): Promise<Answer> {
    const request = await admit(call, route);
    if (!request.ok) return request;
    const { open, caller, client } = request.value;
    if (caller.role === 'member' && call.req.method !== 'GET' && !writes.spend(caller.id ?? ''))
      return refuse({ code: 'too-many-requests' });
    const body = route.schema ? await readBody(call, messageBytes, route.schema) : ok(undefined);
    if (!body.ok) return body;
    const waits = (): boolean => route.waits?.(request.value) ?? false;
    if (!waits()) return route.answer(request.value, body.value as never);

    const release = access.hold(client);
    if (!release) return refuse({ code: 'too-many-connections' });
    const endings = [stopping, call.req.raw.signal];
    await awaitChange(open.watchers, waits, endings, route.gatherMs?.(request.value)).finally(release);
    if (call.req.raw.signal.aborted) return ok({});
    // The caller may have been removed meanwhile.
    const again = await admit(call, route);
    return again.ok ? route.answer(again.value, body.value as never) : again;
  }

  async function found(call: Call): Promise<Answer> {
    const body = await readBody(call, messageBytes, clubSchemas.found);
    if (!body.ok) return body;
    if (!foundings.spend(call.var.client)) return refuse({ code: 'too-many-clubs' });
    const club = await clubs.found(body.value);
    if (!club.ok) return club;
    const opened = await clubs.find(club.value.id);
    if (opened.ok) opened.value.trust(call.var.client);
    return ok(new Created(club.value));
  }

  /** Only a wrong code counts. An address that has run out still joins a club that it is known to, as a class is. */
  async function joinByCode(call: Call): Promise<Answer> {
    const body = await readBody(call, messageBytes, clubSchemas.join);
    if (!body.ok) return body;
    const { client } = call.var;
    const club = await clubs.findByCode(body.value.code);
    if (!(club.ok && club.value.trusts(client))) {
      if (!guesses.spend(client)) return refuse({ code: 'too-many-guesses' });
      if (!club.ok) return club;
      guesses.refund(client, 1);
    }
    club.value.trust(client);
    const joined = await join(club.value, body.value);
    return joined.ok ? ok(new Created(joined.value)) : joined;
  }

  const api = new Hono<Env>()
    .get('/clubs', async (call) => call.json({ clubs: await clubs.listOpen() }))
    .post('/clubs', async (call) => send(call, await found(call)))
    .post('/clubs/join', async (call) => send(call, await joinByCode(call)));
  for (const route of clubRoutes) {
    const [method = '', path = ''] = route.route.split(' ');
    api.on(method, path, async (call) => send(call, await answer(call, route)));
  }
  return api;
}
