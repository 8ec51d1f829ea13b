import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { translate } from '../../../core/wording/translations.ts';
import type { LibraryMessages } from '../../../messages/compiled/index.ts';
import { libraryMessages } from '../../../messages/compiled/index.ts';
import { Button } from '../../../ui/button.tsx';
import { type Screen, useApp } from '../../services/app-context.ts';
import { useKept } from '../../services/kept.ts';
import { download } from '../../services/page/download.ts';
import { incoming, textAsFile, useIncoming } from '../../services/page/incoming.ts';
import { KeepingNote } from '../../services/page/keeping.tsx';
import { Page } from '../../services/page/page.tsx';
import { Sheet } from '../../services/page/sheet.tsx';
import { loadThumbnails, type Thumbnails } from '../../services/page/thumbnails.ts';
import { notify } from '../../services/page/toast.tsx';
import { listAnalyses, listEveryAnalysis } from '../../services/storage/analyses.ts';
import { fileImport, restoring } from '../../services/storage/file-import.ts';
import { type Damaged, findDamaged, findGames } from '../../services/storage/find-games.ts';
import { gamesKept } from '../../services/storage/keep-match.ts';
import { currentProfile, otherProfiles } from '../../services/storage/profiles.ts';
import { puzzleAttempts } from '../../services/storage/puzzle-attempts.ts';
import type { SavedAnalysis } from '../../services/storage/saved-analysis.ts';
import type { SavedGame } from '../../services/storage/saved-game.ts';
import { today } from '../../services/storage/today.ts';
import { writeBackup } from './backup.ts';
import { FoundGames, Problems } from './found-games.tsx';
import { SavedAnalyses } from './saved-analyses.tsx';
import { SavedGames } from './saved-games.tsx';
import { latestGames } from './use-matches.ts';
import './library.css';

export const savedScreen: Screen = async (app) => {
  const [thumbnails, latest, analyses, words] = await Promise.all([
    loadThumbnails(app),
    latestGames(),
    listAnalyses(),
    translate(libraryMessages, app.language),
  ]);
  return <Saved thumbnails={thumbnails} latest={latest} analyses={analyses} words={words} />;
};

interface SavedProps {
  readonly thumbnails: Thumbnails;
  readonly latest: readonly SavedGame[];
  readonly analyses: readonly SavedAnalysis[];
  readonly words: LibraryMessages;
}

function Saved({ thumbnails, words, ...first }: SavedProps): JSX.Element {
  const app = useApp();
  const [latest, setLatest] = useState(first.latest);
  const [damaged, setDamaged] = useState<readonly Damaged[]>([]);
  useEffect(() => {
    const leaving = new AbortController();
    void findDamaged(leaving.signal).then((found) => leaving.signal.aborted || setDamaged(found));
    return () => leaving.abort();
  }, [latest]);
  const [analyses, setAnalyses] = useState(first.analyses);
  const [pasting, setPasting] = useState(false);
  const [pasted, setPasted] = useKept('pasted', () => '');
  const picker = useRef<HTMLInputElement>(null);

  async function exportAll(): Promise<void> {
    const games = await findGames({ by: 'time', latestFirst: true, profile: null });
    download(`gridhall-${today()}.json`, writeBackup(games, await findDamaged(), await listEveryAnalysis()));
  }

  function refresh(): void {
    void latestGames().then(setLatest);
    void listAnalyses().then(setAnalyses);
  }

  function open(files: readonly File[], toAnalyse = false): void {
    setPasting(false);
    // The readers are large, and most visits open no file.
    import('./open-chosen.ts')
      .then(({ openChosen }) => openChosen(files, app, words, toAnalyse))
      .then(
        () => afterOpening(files),
        () => notify(app.faults.checkNetwork),
      );
  }

  /** A paste that was refused comes back, to be mended. */
  async function afterOpening([file]: readonly File[]): Promise<void> {
    refresh();
    if (file?.name !== '') return;
    const refused = fileImport.peek()?.games.length === 0;
    setPasted(refused ? await file.text() : '');
    setPasting(refused);
  }

  useEffect(() => void (gamesKept.value > 0 && refresh()), [gamesKept.value]);
  const opened = fileImport.value;

  useIncoming();
  useEffect(() => {
    if (incoming.value.length === 0) return;
    open(incoming.value);
    incoming.value = [];
  }, [incoming.value]);

  return (
    <Page title={app.text.savedGames} owner={currentProfile().name}>
      <div class="section">
        <div class="row saved-actions">
          <Button icon="folder" label={words.open} onClick={() => picker.current?.click()} />
          <Button icon="plus" label={words.paste} onClick={() => setPasting(true)} />
          <Button
            icon="download"
            label={words.exportAll}
            disabled={
              latest.length === 0 &&
              damaged.length === 0 &&
              analyses.length === 0 &&
              otherProfiles().length === 0 &&
              puzzleAttempts().length === 0
            }
            onClick={exportAll}
          />
        </div>
        <p class="field-note drop-note">{words.dropNote}</p>
        <input
          type="file"
          multiple
          hidden
          ref={picker}
          onChange={({ currentTarget }) => {
            open([...(currentTarget.files ?? [])]);
            currentTarget.value = '';
          }}
        />
      </div>
      {restoring.value && (
        <label class="field restoring">
          <span class="field-label">{words.restoring(restoring.value)}</span>
          <progress max={restoring.value.games} value={restoring.value.done} />
        </label>
      )}
      {opened && !pasting && <FoundGames fileImport={opened} thumbnails={thumbnails} words={words} />}
      {!opened?.games.length && (
        <SavedAnalyses analyses={analyses} thumbnails={thumbnails} words={words} onChange={refresh} />
      )}
      {!opened?.games.length && (
        <SavedGames
          latest={latest}
          damaged={damaged}
          thumbnails={thumbnails}
          words={words}
          onChange={refresh}
        />
      )}
      {latest.length > 0 && <KeepingNote />}
      {pasting && (
        <Sheet title={words.pasteTitle} onClose={() => setPasting(false)}>
          <label class="field">
            <span class="field-label">{words.pasteLabel}</span>
            <textarea
              class="text-input"
              rows={6}
              spellcheck={false}
              placeholder="f5 d6 c3 d3 c4 …"
              value={pasted}
              onInput={(event) => setPasted(event.currentTarget.value)}
            />
          </label>
          {pasted && opened?.games.length === 0 && <Problems problems={opened.problems} />}
          <div class="row even">
            <Button icon="branch" label={words.analyse} onClick={() => open([textAsFile(pasted)], true)} />
            <Button look="primary" label={words.read} onClick={() => open([textAsFile(pasted)])} />
          </div>
        </Sheet>
      )}
    </Page>
  );
}
