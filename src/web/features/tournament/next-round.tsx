import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TournamentView } from '../../../online/club-protocol.ts';
import { Button } from '../../../ui/button.tsx';
import { useLinger } from '../../../ui/motion.ts';
import { useClub } from '../../services/clubs/context.ts';
import { Confirm } from '../../services/page/sheet.tsx';

interface NextRoundProps {
  readonly tournament: TournamentView;
  /** The button that was pressed is about to go, and the focus with it. */
  onDone(): void;
}

/** The organiser's one button: it pairs the next round, or starts an arena. */
export function NextRound({ tournament, onDone }: NextRoundProps): JSX.Element | null {
  const { words, organiser, act, now } = useClub();
  const [isStuck, setStuck] = useState(false);
  const [undoing, setUndoing] = useState(false);
  const { id, system, status, round, rounds, nextRoundAt, stopped } = tournament;
  const text = words.tournament;
  const games = rounds.at(-1) ?? [];
  const unfinished = games.filter(({ result }) => !result).length;
  const isOverdue = useOverdue(nextRoundAt, now());
  if (!organiser || system === 'ladder' || (system === 'arena' && round > 0)) return null;

  async function pair(allowRepeats: boolean): Promise<void> {
    const request = organiser?.pair(id, { round: round + 1, allowRepeats });
    const answer = await request;
    if (answer && !answer.ok && answer.refusal.code === 'no-pairing' && !allowRepeats) setStuck(true);
    else if (await act(request)) onDone();
  }

  async function undo(): Promise<void> {
    if (await act(organiser?.undoRound(id, round))) onDone();
  }

  const mayUndo =
    round > 0 && games.every(({ result, players }) => !result || result.forfeit || players[1] === null);
  return (
    <>
      {isOverdue && (
        <p class="banner" role="alert">
          {text.overdue}
        </p>
      )}
      {mayUndo && <Button icon="undo" label={text.undo({ round })} onClick={() => setUndoing(true)} />}
      {unfinished > 0 && <p class="soft">{text.unfinished({ games: unfinished })}</p>}
      {unfinished === 0 && status !== 'finished' && !stopped && (
        <Button
          look="primary"
          icon="play"
          label={system === 'arena' ? text.startArena : text.start({ round: round + 1 })}
          onClick={() => pair(false)}
        />
      )}
      {undoing && (
        <Confirm
          question={text.undoQuestion({ round })}
          detail={text.undoDetail}
          actions={[[text.undo({ round }), undo]]}
          onClose={() => setUndoing(false)}
        />
      )}
      {isStuck && (
        <Confirm
          question={text.stuckQuestion}
          detail={text.stuckDetail}
          actions={[
            [text.allowRepeats, () => pair(true)],
            [text.end, () => act(organiser.changeTournament(id, { stopped: true }))],
          ]}
          onClose={() => setStuck(false)}
        />
      )}
    </>
  );
}

/** The server looks for due rounds only now and then. */
const GRACE_MS = 5000;

/** True once a round that should have paired itself has not. */
function useOverdue(due: number | null, now: number): boolean {
  const isWaiting = useLinger(due ?? undefined, (due ?? 0) + GRACE_MS - now);
  return due !== null && !isWaiting;
}
