import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { translate } from '../../../core/wording/translations.ts';
import type { LibraryMessages } from '../../../messages/compiled/index.ts';
import { libraryMessages } from '../../../messages/compiled/index.ts';
import { Button } from '../../../ui/button.tsx';
import { type Screen, useApp } from '../../services/app-context.ts';
import { useKept } from '../../services/history.ts';
import { download } from '../../services/page/download.ts';
import { incoming, textAsFile, useIncoming } from '../../services/page/incoming.ts';
import { KeepingNote } from '../../services/page/keeping.tsx';
import { Page } from '../../services/page/page.tsx';
import { Sheet } from '../../services/page/sheet.tsx';
import { loadThumbnails, type Thumbnails } from '../../services/page/thumbnails.ts';
import { notify } from '../../services/page/toast.tsx';
import { gamesKept } from '../../services/storage/from-match.ts';
import { type Library, listEveryGame, listGames } from '../../services/storage/library.ts';
import { currentProfile, otherProfiles } from '../../services/storage/profiles.ts';
import { isBlank } from '../../services/storage/saved-game.ts';
import { today } from '../../services/storage/today.ts';
import { writeBackup } from './backup.ts';
import { fileImport } from './file-import.ts';
import { FoundGames, Problems } from './found-games.tsx';
import { SavedGames } from './saved-games.tsx';
import './library.css';

export const savedScreen: Screen = async (app) => {
  const [thumbnails, library, words] = await Promise.all([
    loadThumbnails(app),
    listGames(),
    translate(libraryMessages, app.language),
  ]);
  return <Saved thumbnails={thumbnails} library={library} words={words} />;
};

interface SavedProps {
  readonly thumbnails: Thumbnails;
  readonly library: Library;
  readonly words: LibraryMessages;
}

function Saved({ thumbnails, words, ...first }: SavedProps): JSX.Element {
  const app = useApp();
  const [library, setLibrary] = useState(first.library);
  const [pasting, setPasting] = useState(false);
  const [pasted, setPasted] = useKept('pasted', () => '');
  const picker = useRef<HTMLInputElement>(null);
  const refresh = (): void => void listGames().then(setLibrary);

  function open(files: readonly File[]): void {
    setPasting(false);
    // The readers are large, and most visits open no file.
    import('./open-chosen.ts')
      .then(({ openChosen }) => openChosen(files, app, words))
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
              library.games.every(isBlank) && library.damaged.length === 0 && otherProfiles().length === 0
            }
            onClick={async () => download(`gridhall-${today()}.json`, writeBackup(await listEveryGame()))}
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
      {opened && !pasting && <FoundGames fileImport={opened} thumbnails={thumbnails} words={words} />}
      {!opened?.games.length && (
        <SavedGames library={library} thumbnails={thumbnails} words={words} onChange={refresh} />
      )}
      {!library.games.every(isBlank) && <KeepingNote />}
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
          <Button look="primary" label={words.read} onClick={() => open([textAsFile(pasted)])} />
        </Sheet>
      )}
    </Page>
  );
}
