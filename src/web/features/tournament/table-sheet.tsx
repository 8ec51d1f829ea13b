import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { opponent } from '../../../core/rules/game.ts';
import type { Coded, Result } from '../../../core/rules/result.ts';
import type { GameView } from '../../../online/club-protocol.ts';
import type { Asked } from '../../../online/club-schemas.ts';
import { Button } from '../../../ui/button.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { useClub } from '../../services/clubs/context.ts';
import { Form } from '../../services/clubs/form.tsx';
import { wayInto } from '../../services/clubs/links.ts';
import { Versus } from '../../services/clubs/versus.tsx';
import { placeOf, playerName } from '../../services/clubs/wording.ts';
import { Confirm, Sheet } from '../../services/page/sheet.tsx';
import { Transcript } from './transcript.tsx';

interface TableSheetProps {
  readonly game: GameView;
  /** Those on a full board, where the tie-break counts them. */
  readonly discs: number | null;
  onClose(): void;
}

/** All that can be done about one game: its result, its board and its moves. */
export function TableSheet({ game, discs, onClose }: TableSheetProps): JSX.Element {
  const club = useClub();
  const { view, words, organiser, explain, act, live } = club;
  const { table } = words;
  const [attaching, setAttaching] = useState(false);
  const [replaying, setReplaying] = useState(false);
  const [refusal, setRefusal] = useState<Coded>();
  const names = game.names.map((name) => playerName(words, name));
  const way = wayInto(view.id, game);
  const losesMoves = game.match !== null && way !== undefined;

  async function send(request: Promise<Result<unknown>> | undefined): Promise<void> {
    const answer = await request;
    if (answer && !answer.ok) return setRefusal(answer.refusal);
    await live.refresh();
    onClose();
  }
  const enter = (result: Asked<'result'>) => (): Promise<void> => send(organiser?.setResult(game, result));

  if (attaching) return <Transcript game={game} onClose={onClose} />;
  if (replaying) {
    return (
      <Confirm
        question={table.replayQuestion}
        detail={table.replayDetail}
        actions={[[table.replay, () => act(organiser?.clearResult(game))]]}
        onClose={onClose}
      />
    );
  }
  return (
    <Sheet title={placeOf(club, game)} onClose={onClose}>
      <Versus game={game} />
      {organiser && game.match && !game.result && <p class="field-note">{table.recordsItself}</p>}
      {organiser && discs !== null && <Discs game={game} names={names} discs={discs} onClose={onClose} />}
      {organiser && (
        <>
          <fieldset class="field">
            <legend class="field-label">{discs === null ? table.result : table.uncounted({ discs })}</legend>
            <div class="row even">
              <Button label={table.wins({ name: names[0] ?? '' })} onClick={enter({ winner: 0 })} />
              <Button label={table.draw} onClick={enter({ winner: null })} />
              <Button label={table.wins({ name: names[1] ?? '' })} onClick={enter({ winner: 1 })} />
            </div>
          </fieldset>
          <fieldset class="field">
            <legend class="field-label">{table.noShow}</legend>
            <div class="row even">
              {names.map((name, seat) => (
                <Button
                  key={seat}
                  label={table.absent({ name })}
                  onClick={enter({ winner: opponent(seat), forfeit: true })}
                />
              ))}
              <Button label={table.bothAbsent} onClick={enter({ winner: null, forfeit: true })} />
            </div>
          </fieldset>
        </>
      )}
      {refusal && (
        <p class="banner error" role="alert">
          {explain(refusal)}
        </p>
      )}
      <div class="button-list">
        {way && <Button look="quiet" icon={way.icon} label={words[way.action]} href={way.link} />}
        {game.realBoard && (
          <Button look="quiet" icon="list" label={table.attach} onClick={() => setAttaching(true)} />
        )}
        {organiser && !game.result && (
          <Button
            look="quiet"
            icon="shuffle"
            label={game.match ? table.toRealBoard : table.toScreen}
            onClick={() => send(organiser.setBoard(game, game.match !== null))}
          />
        )}
        {organiser && game.result && (
          <Button
            look="quiet"
            icon="undo"
            label={losesMoves ? table.replay : table.clear}
            onClick={() => (losesMoves ? setReplaying(true) : send(organiser.clearResult(game)))}
          />
        )}
      </div>
    </Sheet>
  );
}

/** One count is enough: the other follows from a full board, until it is typed itself. */
function Discs({
  game,
  names,
  discs,
  onClose,
}: TableSheetProps & { readonly names: readonly string[]; readonly discs: number }): JSX.Element {
  const { words, organiser, explain, live } = useClub();
  const [typed, setTyped] = useState<readonly (string | undefined)[]>([]);
  const read = (text: string | undefined): number =>
    /^\s*\d+\s*$/.test(text?.normalize('NFKC') ?? '') ? Number(text?.normalize('NFKC')) : Number.NaN;
  const texts = [0, 1].map((seat) => {
    const rest = discs - read(typed[opponent(seat)]);
    return typed[seat] ?? `${rest >= 0 ? rest : (game.result?.scores?.[seat] ?? '')}`;
  });
  const scores: [number, number] = [read(texts[0]), read(texts[1])];
  return (
    <Form
      action={words.table.save}
      disabled={scores.some(Number.isNaN)}
      explain={explain}
      send={() => organiser?.setResult(game, { scores })}
      onDone={() => live.refresh().then(onClose)}
    >
      <div class="field-pair">
        {names.map((name, seat) => (
          <TextField
            key={seat}
            numeric
            label={words.table.discsOf({ name })}
            maxLength={3}
            value={texts[seat] ?? ''}
            onChange={(text) => setTyped([0, 1].map((other) => (other === seat ? text : typed[other])))}
          />
        ))}
      </div>
    </Form>
  );
}
