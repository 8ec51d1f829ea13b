import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { FileWriter } from '../../../core/files/file-formats.ts';
import type { TournamentView } from '../../../online/club-protocol.ts';
import { Button } from '../../../ui/button.tsx';
import { useApp } from '../../services/app-context.ts';
import { useClub } from '../../services/clubs/context.ts';
import { localeOf } from '../../services/locale.ts';
import { download } from '../../services/page/download.ts';
import { Sheet } from '../../services/page/sheet.tsx';
import { notify } from '../../services/page/toast.tsx';

export function Exports({
  tournament: { id, game },
  onClose,
}: {
  readonly tournament: TournamentView;
  onClose(): void;
}): JSX.Element {
  const { words, reader, thumbnails, explain } = useClub();
  const { language } = useApp();
  const [writers, setWriters] = useState<readonly FileWriter[]>([]);
  useEffect(
    () =>
      void thumbnails
        .get(game)
        ?.entry.files?.writers()
        .then(setWriters, () => {}),
    [],
  );

  async function save(name: string): Promise<void> {
    const file = await reader.tournamentFile(id, name, localeOf(language));
    onClose();
    if (file.ok) download(name, file.value);
    else notify(explain(file.refusal));
  }

  return (
    <Sheet title={words.tournament.export} onClose={onClose}>
      <div class="button-list">
        <Button
          icon="download"
          label={words.tournament.standingsFile}
          onClick={() => save('standings.csv')}
        />
        {[...new Set(['jsonl', ...writers.map(({ extension }) => extension)])].map((extension) => (
          <Button
            key={extension}
            icon="download"
            label={words.tournament.gamesFile({ extension })}
            onClick={() => save(`games.${extension}`)}
          />
        ))}
      </div>
    </Sheet>
  );
}
