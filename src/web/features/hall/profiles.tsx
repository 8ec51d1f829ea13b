import type { ComponentType, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { sentences } from '../../../core/wording/phrases.ts';
import { translate } from '../../../core/wording/translations.ts';
import { type ProfilesMessages, profilesMessages } from '../../../messages/compiled/index.ts';
import { MAX_NAME_LENGTH } from '../../../online/protocol.ts';
import { announce } from '../../../ui/announcer.tsx';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { useApp } from '../../services/app-context.ts';
import { heldClubs } from '../../services/clubs/held.ts';
import { links } from '../../services/links.ts';
import { redirect } from '../../services/navigation.ts';
import { Confirm, Sheet } from '../../services/page/sheet.tsx';
import { listAnalyses } from '../../services/storage/analyses.ts';
import {
  gamesOnlyOf,
  nameProfile,
  type ProfileRefusal,
  plainName,
  removeProfile,
} from '../../services/storage/profile-changes.ts';
import {
  chooseProfile,
  currentProfile,
  listProfiles,
  type Profile,
} from '../../services/storage/profiles.ts';
import { isBlank } from '../../services/storage/saved-game.ts';
import './profiles.css';

interface ProfilesProps {
  readonly words: ProfilesMessages;
  onClose(): void;
}

export async function loadProfiles(language: string): Promise<ComponentType<{ onClose(): void }>> {
  const words = await translate(profilesMessages, language);
  return ({ onClose }) => <Profiles words={words} onClose={onClose} />;
}

/** The people who use this device. */
function Profiles({ words, onClose }: ProfilesProps): JSX.Element {
  const { text, kit } = useApp();
  const [editing, setEditing] = useState<Profile>();
  const unnamed = kit.player({ number: 1 });

  function play({ id, name }: Profile): void {
    chooseProfile(id);
    announce(words.playingAs({ name: name || unnamed }));
    redirect(links.hall);
  }

  if (editing) return <Editing profile={editing} words={words} onClose={() => setEditing(undefined)} />;
  return (
    <Sheet title={text.players} onClose={onClose}>
      <p class="field-note">{words.note}</p>
      <ul class="plain-list profiles">
        {listProfiles().map((profile) => {
          const name = profile.name || unnamed;
          const isCurrent = profile.id === currentProfile().id;
          return (
            <li key={profile.id}>
              <button
                type="button"
                class="button"
                aria-current={isCurrent || undefined}
                onClick={() => play(profile)}
              >
                <Icon name={isCurrent ? 'check' : 'person'} />
                <bdi>{name}</bdi>
              </button>
              <Button
                icon="pencil"
                iconOnly
                look="quiet"
                label={words.edit({ name })}
                onClick={() => setEditing(profile)}
              />
            </li>
          );
        })}
      </ul>
      <NameForm words={words} onNamed={play} />
    </Sheet>
  );
}

function Editing({ profile, words, onClose }: ProfilesProps & { readonly profile: Profile }): JSX.Element {
  const { kit } = useApp();
  const [analyses, setAnalyses] = useState(0);
  const [games, setGames] = useState<number>();
  const name = profile.name || kit.player({ number: 1 });

  const hasCards = heldClubs().some(({ cards }) => cards.some((card) => card.profile === profile.id));

  async function askToRemove(): Promise<void> {
    setAnalyses((await listAnalyses(profile.id)).length);
    setGames((await gamesOnlyOf(profile)).filter((saved) => !isBlank(saved)).length);
  }

  if (games !== undefined)
    return (
      <Confirm
        question={words.removeQuestion({ name })}
        detail={sentences([words.removeDetail({ games, analyses }), hasCards && words.cardsGo])}
        actions={[[words.remove, () => void removeProfile(profile).then(() => redirect(links.hall))]]}
        onClose={onClose}
      />
    );
  return (
    <Sheet title={name} onClose={onClose}>
      <NameForm words={words} profile={profile} onNamed={onClose} />
      {listProfiles().length > 1 && <Button icon="trash" label={words.remove} onClick={askToRemove} />}
    </Sheet>
  );
}

interface NameFormProps {
  readonly words: ProfilesMessages;
  /** Without one, a profile is added. */
  readonly profile?: Profile;
  onNamed(profile: Profile): void;
}

function NameForm({ words, profile, onNamed }: NameFormProps): JSX.Element {
  const { kit } = useApp();
  const [name, setName] = useState(profile?.name ?? '');
  const [refusal, setRefusal] = useState<ProfileRefusal>();
  const [ownName, setOwnName] = useState('');
  const asksOwnName = !profile && listProfiles()[0].name === '';

  function submit(event: Event): void {
    event.preventDefault();
    const named = nameProfile(name, plainName(ownName) || kit.player({ number: 1 }), profile?.id);
    if (named.ok) onNamed(named.value);
    else setRefusal(named.refusal);
  }

  return (
    <form class="profile-form" onSubmit={submit}>
      {asksOwnName && (
        <TextField
          label={words.ownName}
          placeholder={kit.player({ number: 1 })}
          maxLength={MAX_NAME_LENGTH}
          value={ownName}
          onChange={setOwnName}
        />
      )}
      <TextField
        label={profile ? words.name : words.newPlayer}
        placeholder={words.name}
        maxLength={MAX_NAME_LENGTH}
        value={name}
        onChange={setName}
      />
      <Button look="primary" submits label={profile ? words.save : words.add} />
      {refusal && (
        <p class="banner error" role="alert">
          {words.refusals[refusal]}
        </p>
      )}
    </form>
  );
}
