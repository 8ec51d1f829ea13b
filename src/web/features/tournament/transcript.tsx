import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { openFiles } from '../../../catalogue/open-files.ts';
import { openRecord } from '../../../catalogue/versions.ts';
import { disagree, playedResult } from '../../../clubs/results.ts';
import { MAX_FILE_BYTES } from '../../../core/files/file-formats.ts';
import type { MatchRecord } from '../../../core/match/record.ts';
import { type Coded, ok, type Result, refuse } from '../../../core/rules/result.ts';
import type { GameView } from '../../../online/club-protocol.ts';
import { useApp } from '../../services/app-context.ts';
import { useClub } from '../../services/clubs/context.ts';
import { Form } from '../../services/clubs/form.tsx';
import { resultText } from '../../services/clubs/wording.ts';
import { textAsFile } from '../../services/page/incoming.ts';
import { Sheet } from '../../services/page/sheet.tsx';
import { notify } from '../../services/page/toast.tsx';

/** Attaches the moves of a game on a real board, in any form that Gridhall opens. */
export function Transcript({ game, onClose }: { readonly game: GameView; onClose(): void }): JSX.Element {
  const { words, organiser, you, explain, live } = useClub();
  const { catalogue, language, kit } = useApp();
  const [text, setText] = useState('');
  const [chosen, setChosen] = useState<File>();
  const [warning, setWarning] = useState<string>();
  const { table } = words;

  async function read(file: File): Promise<Result<MatchRecord, string>> {
    if (file.size > MAX_FILE_BYTES)
      return refuse(kit.refusals['file-too-large']({ code: 'file-too-large', limit: MAX_FILE_BYTES }));
    const findings = openFiles(
      catalogue,
      [{ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }],
      language,
    );
    const { value: first } = await findings.next();
    if (!first?.ok) return refuse(first?.refusal ?? '');
    return (await findings.next()).done ? ok(first.value.record()) : refuse(table.severalGames);
  }

  async function attach(): Promise<Result<MatchRecord, Coded & { readonly sentence?: string }>> {
    setWarning(undefined);
    const record = await read(chosen ?? textAsFile(text));
    if (!record.ok) return refuse({ code: 'unreadable', sentence: record.refusal });
    const sent = await (organiser ?? you?.api)?.attach(game.id, record.value);
    return sent?.ok ? ok(record.value) : (sent ?? refuse({ code: 'not-yours' }));
  }

  /** Moves that end otherwise than the result show a miscount, or another table's sheet. */
  async function finish(record: MatchRecord): Promise<void> {
    const opened = openRecord(catalogue, record);
    const ending = opened.ok && opened.value.match.outcome && playedResult(opened.value.match);
    await live.refresh();
    if (ending && game.result && disagree(ending, game.result)) {
      const [moves, result] = [resultText(ending, language), resultText(game.result, language)];
      return setWarning(table.endsOtherwise({ moves, result }));
    }
    notify(table.attached);
    onClose();
  }

  return (
    <Sheet title={table.attach} onClose={onClose}>
      <Form
        action={table.attachAction}
        disabled={!chosen && !text.trim()}
        explain={(refusal) => ('sentence' in refusal ? `${refusal.sentence}` : explain(refusal))}
        send={attach}
        onDone={finish}
      >
        <label class="field">
          <span class="field-label">{table.moves}</span>
          <textarea
            class="text-input"
            rows={4}
            spellcheck={false}
            autocapitalize="off"
            value={text}
            onInput={(event) => {
              setText(event.currentTarget.value);
              setChosen(undefined);
            }}
          />
        </label>
        <label class="field">
          <span class="field-label">{table.orFile}</span>
          <input
            type="file"
            class="text-input"
            onChange={(event) => setChosen(event.currentTarget.files?.[0])}
          />
        </label>
        {warning && (
          <p class="banner" role="alert">
            {warning}
          </p>
        )}
      </Form>
    </Sheet>
  );
}
