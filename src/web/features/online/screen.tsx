import { signal } from '@preact/signals';
import { entryFor } from '../../../catalogue/versions.ts';
import { fragmentOf, parseFragment } from '../../../online/links.ts';
import { isPassing } from '../../../online/protocol.ts';
import { loadGame } from '../../play/loaded-game.ts';
import { CannotOpen, Redirect, type Screen } from '../../services/app-context.ts';
import { loadThumbnail } from '../../services/page/thumbnail.tsx';
import { notify } from '../../services/page/toast.tsx';
import { heldToken } from './hold-seat.ts';
import { Join, joinAttempt } from './join.tsx';
import { OnlineMatch, rematchLink } from './play.tsx';
import { Retrying } from './retrying.tsx';
import { isOnlineOffered } from './seats.ts';
import { api, askAddresses, loadOnlineText, takeSeat } from './server.ts';

/** Any link to a match: it leads to this device's seat if it has one, else to joining or to watching. */
export const onlineScreen: Screen = async (app) => {
  const words = await loadOnlineText(app);
  const address = location.hash;
  const route = parseFragment(['#/online', ...app.path].join('/'));
  if (!isOnlineOffered()) throw new CannotOpen(words.notOffered);
  if (!route) throw new CannotOpen(app.faults.damagedLink);
  const { id, invite } = route;
  const token = route.watch ? undefined : (route.token ?? heldToken(id));

  const [found, addresses = []] = await Promise.all([api.state(id, token), askAddresses()]);
  if (!found.ok && isPassing(found.refusal)) return <Retrying words={words} refusal={found.refusal} />;
  if (!found.ok) throw new CannotOpen(words.explain(found.refusal));
  const state = found.value;
  if (!entryFor(app.catalogue, state).ok) throw new CannotOpen(words.outdated);
  const game = await loadGame(app, state.game, state.rules);
  const thumbnail = await loadThumbnail(game.entry, app.language);

  const online = { game, thumbnail, words, state, addresses: signal(addresses) };
  const seatIsFree = state.names.includes(null);

  if (invite && !token) {
    if (seatIsFree && state.outcome) throw new CannotOpen(words.join.withdrawn);
    if (seatIsFree) return <Join online={online} invite={invite} />;
    // This very device may have taken the seat without hearing the answer.
    const rejoined = await api.join(id, { invite, attempt: joinAttempt(id) });
    if (rejoined.ok) return new Redirect(takeSeat(id, rejoined.value.token));
    notify(words.join.full);
    return new Redirect(fragmentOf({ id }));
  }
  if (state.next) return new Redirect(await rematchLink(online, state.next, token));
  if (token) {
    // A secret is taken out of the address bar, from which people copy links.
    const link = takeSeat(id, token);
    if ((heldToken(id) ?? token) !== token) notify(words.otherSeat);
    if (invite && seatIsFree) notify(words.invitation.own);
    if (link !== address) return new Redirect(link);
  }
  return <OnlineMatch online={online} token={token} />;
};
