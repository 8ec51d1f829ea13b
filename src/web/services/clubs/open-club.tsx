import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Coded, Result } from '../../../core/rules/result.ts';
import { sentences } from '../../../core/wording/phrases.ts';
import { isPassing } from '../../../online/protocol.ts';
import { Button } from '../../../ui/button.tsx';
import { type AppContext, CannotOpen, useApp } from '../app-context.ts';
import { links } from '../links.ts';
import { redirect } from '../navigation.ts';
import { Confirm } from '../page/sheet.tsx';
import { useTitle } from '../page/title.ts';
import { notify } from '../page/toast.tsx';
import { chooseProfile } from '../storage/profiles.ts';
import { type Club, type ClubText, CurrentClub, loadClubText, refreshAddresses } from './context.ts';
import { forgetCard, heldClub, holdClub, ownCard } from './held.ts';
import { followClub, type LiveClub } from './live-club.ts';
import { MemberSwitch } from './member-switch.tsx';

export interface OpenedClub {
  readonly text: ClubText;
  readonly live: LiveClub;
}

export function readClubId({ faults }: AppContext, id: string | undefined): string {
  if (!id || !/^\w+$/.test(id)) throw new CannotOpen(faults.damagedLink);
  return id;
}

export async function openClub(app: AppContext, typed: string | undefined): Promise<OpenedClub> {
  const id = readClubId(app, typed);
  const { key, cards } = heldClub(id);
  // A club is private, so a profile without a card would find it shut.
  if (!key && cards[0] && !ownCard(id)) chooseProfile(cards[0].profile);
  const text = await loadClubText(app);
  return { text, live: await followClub(id) };
}

/** Draws its children for as long as the club can be seen, and otherwise says why not. */
export function InClub({
  text,
  live,
  children,
}: OpenedClub & { readonly children: ComponentChildren }): JSX.Element {
  const seen = live.seen.value;
  const refusal = live.refusal.value;
  const { name, code } = seen?.view ?? {};
  useEffect(() => {
    if (name) holdClub(live.id, { name, code: code ?? '' });
  }, [name, code]);
  // The host may have restarted the server to open it to the network.
  useEffect(() => (refusal ? () => void refreshAddresses() : undefined), [Boolean(refusal)]);
  if (!seen) return <Shut text={text} live={live} refusal={refusal ?? { code: 'unreachable' }} />;

  async function act(request: Promise<Result<unknown>> | undefined): Promise<boolean> {
    const answer = await request;
    if (answer && !answer.ok) notify(text.explain(answer.refusal));
    await live.refresh();
    return answer?.ok ?? false;
  }
  const club: Club = { ...text, ...seen, live, act };
  return <CurrentClub.Provider value={club}>{children}</CurrentClub.Provider>;
}

function Shut({ text, live, refusal }: OpenedClub & { readonly refusal: Coded }): JSX.Element {
  const { faults } = useApp();
  const { words, online, explain } = text;
  const [forgetting, setForgetting] = useState(false);
  const { id } = live;
  const { name, key, cards } = heldClub(id);
  const waits = isPassing(refusal) || refusal.code === 'awaiting-approval';
  const heading = isPassing(refusal)
    ? online.words.reconnecting
    : waits
      ? words.almostIn
      : name || words.title;
  useTitle(heading);

  function forget(): void {
    const card = ownCard(id);
    if (refusal.code === 'no-such-club') holdClub(id, { key: undefined, cards: [] });
    else if (card) forgetCard(id, card.member);
    else holdClub(id, { key: undefined });
    live.stop();
    redirect(links.clubs);
  }

  return (
    <main class="fault">
      <h1 tabIndex={-1}>{heading}</h1>
      <p class="soft" role="status">
        {sentences([explain(refusal), waits && online.words.opensByItself])}
      </p>
      <div class="row even">
        <Button label={faults.toHall} href={links.hall} />
        <Button label={words.title} href={links.clubs} />
        {cards.length > 1 && <MemberSwitch text={text} live={live} />}
        {!isPassing(refusal) && (key || cards.length > 0) && (
          <Button label={words.forget} onClick={() => setForgetting(true)} />
        )}
      </div>
      {forgetting && (
        <Confirm
          question={words.forgetQuestion}
          detail={words.forgetDetail}
          actions={[[words.forget, forget]]}
          onClose={() => setForgetting(false)}
        />
      )}
    </main>
  );
}
