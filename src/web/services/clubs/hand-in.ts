import { effect } from '@preact/signals';
import { type Catalogue, findEntry } from '../../../catalogue/entry.ts';
import type { Task, Work } from '../../../clubs/club.ts';
import { improves, isTryAt } from '../../../clubs/homework.ts';
import { finalScore } from '../../../core/puzzles/targets.ts';
import type { Game } from '../../../core/rules/game.ts';
import type { HomeworkView } from '../../../online/club-protocol.ts';
import { isPassing } from '../../../online/protocol.ts';
import { eachGame, having, type Query } from '../storage/find-games.ts';
import { fetchGame, watchEveryTab } from '../storage/library.ts';
import { isSavedGame, ownSeat, type SavedGame } from '../storage/saved-game.ts';
import { heldClub } from './held.ts';
import { followed, type SeenClub } from './live-club.ts';

/** What a saved game would earn at a task, or undefined if it is no finished try at it. The server has the last word. */
function scoreAt(
  game: Game,
  { kind, setAt, due }: HomeworkView,
  task: Task,
  saved: SavedGame,
): Work['score'] | undefined {
  const { record, seating, summary, updated } = saved;
  const seat = ownSeat(seating);
  if (seat === undefined || summary.assisted || !isTryAt(task, game, record)) return undefined;
  if (task.kind === 'board')
    return kind === 'race' && updated > (due ?? 0)
      ? undefined
      : finalScore({ game, options: task.options }, summary);
  const isSet =
    task.kind === 'level' &&
    updated >= setAt &&
    seating.some((other) => other.kind === 'computer' && other.level === task.level);
  return isSet && summary.outcome?.by === 'rules' && summary.outcome.winner === seat ? null : undefined;
}

/** Each try is offered once, unless the network failed it. */
const offered = new Set<string>();

/** Hands in whatever the member has finished on this device, with or without a network at the time. */
export async function handIn(catalogue: Catalogue, { view, you }: SeenClub): Promise<void> {
  if (!you || view.homework.length === 0) return;
  const profile = heldClub(view.id).cards.find(({ member }) => member === you.id)?.profile;
  for (const homework of view.homework) {
    const game = findEntry(catalogue, homework.game)?.game;
    for (const [index, task] of homework.tasks.entries()) {
      let best = homework.work[you.id]?.[index];
      const since: Query = { ...having('game', homework.game), from: [homework.game, homework.setAt] };
      const tries = task.kind === 'board' ? having('seed', task.seed) : since;
      for await (const saved of task.kind === 'puzzle' ? [] : eachGame({ ...tries, profile })) {
        const key = `${you.id}/${homework.id}/${index}/${saved.id}`;
        const score = game && !offered.has(key) ? scoreAt(game, homework, task, saved) : undefined;
        if (!game || score === undefined || !improves({ game, options: task.options }, score, best)) continue;
        offered.add(key);
        const answer = await you.api.handIn(homework.id, index + 1, {
          record: saved.record,
          seat: ownSeat(saved.seating) ?? 0,
        });
        if (answer.ok) best = answer.value;
        else if (isPassing(answer.refusal)) return void offered.delete(key);
      }
    }
  }
}

/** Hands in as soon as a game ends, homework is set, or the server is back. */
export function handInAsDone(catalogue: Catalogue): void {
  let before = '';
  effect(() => {
    const live = followed.value;
    const seen = live?.refusal.value ? undefined : live?.seen.value;
    const now = `${seen?.you?.id}/${seen?.view.homework[0]?.id}`;
    if (seen && now !== before) void handIn(catalogue, seen);
    before = now;
  });
  watchEveryTab(async (id) => {
    const seen = followed.peek()?.seen.peek();
    const saved = seen?.view.homework.length ? await fetchGame(String(id)) : undefined;
    if (seen && isSavedGame(saved) && saved.summary.outcome) await handIn(catalogue, seen);
  });
}
