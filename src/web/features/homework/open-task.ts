import { isTryAt } from '../../../clubs/homework.ts';
import { Match } from '../../../core/match/match.ts';
import { recordOf } from '../../../core/match/record.ts';
import { isPassing } from '../../../online/protocol.ts';
import { loadGame } from '../../play/loaded-game.ts';
import type { OpenSetPuzzle } from '../../play/set-puzzle.ts';
import { type AppContext, CannotOpen, Redirect, type Screen } from '../../services/app-context.ts';
import type { ClubText } from '../../services/clubs/context.ts';
import { clubLinks } from '../../services/clubs/links.ts';
import type { SeenClub } from '../../services/clubs/live-club.ts';
import { links } from '../../services/links.ts';
import { notify } from '../../services/page/toast.tsx';
import { listGames } from '../../services/storage/library.ts';
import { dealNew, saveNew } from '../../services/storage/new-game.ts';
import { isResumable } from '../../services/storage/saved-game.ts';

const RESEND_MS = 3000;

/** A board or a game against a level is an ordinary saved game, which is handed in when it ends. */
export async function openTask(
  app: AppContext,
  { view, you, words, explain }: ClubText & SeenClub,
  id: string,
  number: number,
  openPuzzle: OpenSetPuzzle,
): ReturnType<Screen> {
  const homework = view.homework.find((other) => other.id === id);
  const task = homework?.tasks[number - 1];
  if (!homework || !task) throw new CannotOpen(explain({ code: 'no-such-homework' }));
  const { entry } = await loadGame(app, homework.game);

  if (task.kind === 'puzzle') {
    const work = homework.work[you?.id ?? ''] ?? [];
    const next = homework.tasks.findIndex((_, index) => index >= number && !work[index]);
    const send = async (match: Match): Promise<void> => {
      const answer = await you?.api.handIn(id, number, { record: recordOf(match) });
      if (!answer || answer.ok) return;
      if (isPassing(answer.refusal)) setTimeout(() => send(match), RESEND_MS);
      else notify(explain(answer.refusal));
    };
    return openPuzzle(app, {
      game: homework.game,
      position: task.position,
      title: words.homework.puzzleOf({ number, count: homework.tasks.length }),
      next:
        next < 0
          ? { label: words.tabs.homework, link: clubLinks.homework(view.id) }
          : { label: words.homework.next, link: clubLinks.task(view.id, id, next + 1) },
      onSolved: send,
    });
  }
  if (task.kind === 'board' && task.board) return new Redirect(links.journeyBoard(homework.game, task.board));
  const begun = (await listGames()).games.find(
    (saved) =>
      isResumable(saved) &&
      isTryAt(task, entry.game, saved.record) &&
      (task.kind === 'board' ||
        saved.seating.some((seat) => seat.kind === 'computer' && seat.level === task.level)),
  );
  if (begun) return new Redirect(links.play(begun.id));
  const terms = { homework: true } as const;
  return new Redirect(
    task.kind === 'board'
      ? await saveNew(Match.start(entry.game, task.options, task.seed), [{ kind: 'person' }], terms)
      : await dealNew(
          entry,
          task.options,
          [{ kind: 'person' }, { kind: 'computer', level: task.level }],
          terms,
        ),
  );
}
