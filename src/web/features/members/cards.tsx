import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { keyFragment } from '../../../online/club-links.ts';
import type { Card } from '../../../online/club-protocol.ts';
import { Button } from '../../../ui/button.tsx';
import { useApp } from '../../services/app-context.ts';
import { useClub } from '../../services/clubs/context.ts';
import { holdCard } from '../../services/clubs/held.ts';
import { QrCode } from '../../services/page/qr-code.tsx';
import { NetworkChoice, OnlyHere, sharedAddress } from '../../services/page/share.tsx';
import { useTitle } from '../../services/page/title.ts';
import { notify } from '../../services/page/toast.tsx';
import { MOST_PROFILES } from '../../services/storage/profile-changes.ts';
import { chooseProfile, currentProfile } from '../../services/storage/profiles.ts';
import './members.css';

/** A card for each member, to print and cut out. Their tokens cannot be shown again. */
export function Cards({ cards, onDone }: { readonly cards: readonly Card[]; onDone(): void }): JSX.Element {
  const { view, words, online } = useClub();
  const { kit } = useApp();
  const address = sharedAddress(online);
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(words.cards.title);
  useEffect(() => heading.current?.focus(), []);

  function keepHere(): void {
    const playing = currentProfile().id;
    for (const card of cards) holdCard(view.id, card, kit.player({ number: 1 }), true);
    chooseProfile(playing);
    notify(words.cards.kept);
    onDone();
  }

  return (
    <main class="page club">
      <h1 class="cards-title" tabIndex={-1} ref={heading}>
        {words.cards.title}
      </h1>
      <div class="section unprinted">
        <p class="soft">{words.cards.note}</p>
        <OnlyHere online={online} />
        <NetworkChoice online={online} />
        <div class="row">
          <Button look="primary" icon="print" label={words.print} onClick={() => print()} />
          {cards.length < MOST_PROFILES && <Button label={words.cards.keepHere} onClick={keepHere} />}
          <Button label={words.done} onClick={onDone} />
        </div>
      </div>
      <ul class="plain-list member-cards">
        {cards.map(({ member, name, token }) => (
          <li key={member}>
            <a href={address + keyFragment(view.id, token)}>
              <QrCode text={address + keyFragment(view.id, token)} label={words.cards.of({ name })} />
            </a>
            <div>
              <b>
                <bdi>{name}</bdi>
              </b>
              <p>
                <bdi>{view.name}</bdi>
              </p>
              <p class="field-note">{words.cards.scan}</p>
            </div>
          </li>
        ))}
      </ul>
    </main>
  );
}
