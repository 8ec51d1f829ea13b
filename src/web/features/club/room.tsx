import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { byName } from '../../../clubs/by-name.ts';
import { nameKey } from '../../../clubs/names.ts';
import type { MemberView } from '../../../online/club-protocol.ts';
import { MAX_NAME_LENGTH } from '../../../online/protocol.ts';
import { Button } from '../../../ui/button.tsx';
import { pageLanguage } from '../../../ui/phrases.ts';
import { TextField } from '../../../ui/text-field.tsx';
import { useApp } from '../../services/app-context.ts';
import { useClub } from '../../services/clubs/context.ts';
import { Form } from '../../services/clubs/form.tsx';
import { holdCard } from '../../services/clubs/held.ts';
import { clubLinks } from '../../services/clubs/links.ts';
import { readTerms, TermsFields, usualTerms } from '../../services/clubs/terms-fields.tsx';
import { clubRating } from '../../services/clubs/wording.ts';
import { redirect } from '../../services/navigation.ts';
import { writeClock } from '../../services/page/clock-choice.tsx';
import { Sheet } from '../../services/page/sheet.tsx';
import { publicName } from '../../services/storage/profiles.ts';

const HERE_SHOWN = 40;

/** Who is here, and the ways to a friendly game. */
export function Room(): JSX.Element {
  const { view, words, you, organiser } = useClub();
  const [asking, setAsking] = useState<{ readonly to?: MemberView }>();
  const [entering, setEntering] = useState(false);
  const [showsAll, setShowsAll] = useState(false);
  const here = byName(view.members, pageLanguage()).filter((member) => member.here && member.id !== you?.id);
  const playing = new Set(view.games.flatMap(({ players }) => players));
  const game = view.tournaments[0]?.game ?? '';
  return (
    <section class="section">
      <h2>{words.room.title}</h2>
      {here.length === 0 ? (
        <p class="soft">{you ? words.room.alone : words.room.empty}</p>
      ) : (
        <ul class="card club-list">
          {here.slice(0, showsAll ? undefined : HERE_SHOWN).map((member) => {
            const rating = member.ratings[game] ?? Object.values(member.ratings)[0];
            return (
              <li key={member.id}>
                <a class="club-row" href={clubLinks.member(view.id, member.id)}>
                  <span class="here" />
                  <bdi class="club-name">{member.name}</bdi>
                  {rating && <span class="soft">{clubRating(rating)}</span>}
                  {playing.has(member.id) && <span class="tag">{words.room.playing}</span>}
                </a>
                {you && !playing.has(member.id) && (
                  <Button
                    label={words.room.challengeShort}
                    spoken={words.room.challenge({ name: member.name })}
                    onClick={() => setAsking({ to: member })}
                  />
                )}
              </li>
            );
          })}
        </ul>
      )}
      {!showsAll && here.length > HERE_SHOWN && (
        <Button look="quiet" label={words.showAll} onClick={() => setShowsAll(true)} />
      )}
      {you && <Button icon="shuffle" label={words.room.anyone} onClick={() => setAsking({})} />}
      {organiser && !you && (
        <Button icon="person" label={words.room.playToo} onClick={() => setEntering(true)} />
      )}
      {asking && <ChallengeSheet to={asking.to} onClose={() => setAsking(undefined)} />}
      {entering && <PlayToo onClose={() => setEntering(false)} />}
    </section>
  );
}

function ChallengeSheet({
  to,
  onClose,
}: {
  readonly to: MemberView | undefined;
  onClose(): void;
}): JSX.Element {
  const { view, words, you, thumbnails, explain, live } = useClub();
  const [typed, setTyped] = useState(() => {
    // Two who play anyone meet only on the same terms.
    const sought = to ? undefined : view.challenges.find((other) => other.to === null)?.terms;
    return sought
      ? { ...sought, clock: writeClock(sought.clock) }
      : usualTerms(thumbnails, view.tournaments[0]);
  });
  const terms = readTerms(typed);
  return (
    <Sheet title={to ? words.room.challenge({ name: to.name }) : words.room.anyone} onClose={onClose}>
      {!to && <p class="soft">{words.room.anyoneNote}</p>}
      <Form
        action={to ? words.room.send : words.room.seek}
        disabled={!terms}
        explain={explain}
        send={() => terms && you?.api.challenge({ ...terms, to: to?.id })}
        onDone={() => live.refresh().then(onClose)}
      >
        <TermsFields value={typed} onChange={setTyped} />
      </Form>
    </Sheet>
  );
}

/** An organiser is no player until they take a name. */
function PlayToo({ onClose }: { onClose(): void }): JSX.Element {
  const { view, words, organiser, explain } = useClub();
  const { kit } = useApp();
  const [name, setName] = useState(publicName);
  return (
    <Sheet title={words.room.playToo} onClose={onClose}>
      <Form
        action={words.join.action}
        disabled={!nameKey(name)}
        explain={explain}
        send={() => organiser?.enrol([name])}
        onDone={({ cards }) => {
          for (const card of cards) holdCard(view.id, card, kit.player({ number: 1 }));
          redirect(clubLinks.home(view.id));
        }}
      >
        <TextField label={words.join.name} maxLength={MAX_NAME_LENGTH} value={name} onChange={setName} />
      </Form>
    </Sheet>
  );
}
