import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { byName } from '../../../clubs/by-name.ts';
import type { Coded } from '../../../core/rules/result.ts';
import type { TournamentView } from '../../../online/club-protocol.ts';
import { Switch } from '../../../ui/fields.tsx';
import { pageLanguage } from '../../../ui/phrases.ts';
import { useClub } from '../../services/clubs/context.ts';
import { Sheet } from '../../services/page/sheet.tsx';

/** Who is paired from the next round on. */
export function Entries({
  tournament: { id, players },
  onClose,
}: {
  readonly tournament: TournamentView;
  onClose(): void;
}): JSX.Element {
  const { view, words, organiser, explain, live } = useClub();
  const [refusal, setRefusal] = useState<Coded>();
  const entered = view.tournaments.find((other) => other.id === id)?.players ?? players;

  async function change(member: string, plays: boolean): Promise<void> {
    const answer = await organiser?.setEntry(id, member, plays);
    setRefusal(answer && !answer.ok ? answer.refusal : undefined);
    await live.refresh();
  }

  return (
    <Sheet title={words.tournament.entries} onClose={onClose}>
      <p class="field-note">{words.tournament.entriesNote}</p>
      {refusal && (
        <p class="banner error" role="alert">
          {explain(refusal)}
        </p>
      )}
      <div>
        {byName(view.members, pageLanguage()).map((member) => (
          <Switch
            key={member.id}
            label={member.name}
            value={entered.includes(member.id)}
            onChange={(plays) => change(member.id, plays)}
          />
        ))}
      </div>
    </Sheet>
  );
}
