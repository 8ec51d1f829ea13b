import type { Match } from '../match/match.ts';
import type { Turn } from '../match/player.ts';
import { turnOf } from '../match/player.ts';
import { sightOf } from '../match/sight.ts';
import type { Seat } from '../rules/game.ts';
import type { CellValue, Decision, Hint, Judgement, Marks } from './coach.ts';
import { decisionAt } from './review.ts';

/** The milliseconds of each pass over a position. */
export const PASSES: readonly number[] = [100, 500, 2000, 8000];
const GLANCE_MS = 10;
/** With more legal moves than this, a coach is not asked about each. */
const MOST_JUDGED = 80;

/** What the coach makes of a position, before any move is chosen. */
export interface Outlook {
  /** How many of the `PASSES` are behind it. */
  readonly passes: number;
  /** More thought would change nothing. */
  readonly exact: boolean;
  /** Best play, never empty. */
  readonly line: readonly string[];
  /** After the best move. Absent where that would tell what the move draws or uncovers. */
  readonly evaluation?: number | undefined;
  /** Each legal move, best first, from a coach that draws no values of its own. */
  readonly losses?: readonly { readonly move: string; readonly loss: number }[];
  readonly marks: Marks;
}

/** A coach, wherever it runs. */
export interface Adviser {
  hint(turn: Turn): Promise<Hint | undefined>;
  judge(decision: Decision, ms: number): Promise<Judgement | undefined>;
}

interface Judged {
  readonly move: string;
  readonly judgement: Judgement;
  readonly reveals: boolean;
}

export function isFinal({ passes, exact }: Outlook): boolean {
  return exact || passes >= PASSES.length;
}

function outlookOf({ judgement, reveals }: Judged, passes: number): Outlook {
  const { best, loss, line, exact = false, evaluation, marks } = judgement;
  return {
    passes,
    exact,
    line: line?.length ? line : [best],
    evaluation: reveals || loss > 0 ? undefined : evaluation,
    marks: { seat: marks.seat, best: marks.best ?? [], ...(marks.values && { values: marks.values }) },
  };
}

/** Searches of two moves may differ on what is best. Alone and without chance, their own results can be compared instead. */
function againstEachOther(all: readonly Judged[]): Judged[] {
  const most = Math.max(...all.map(({ judgement }) => judgement.evaluation));
  return all.map(({ move, judgement, reveals }) => {
    const { evaluation, marks } = judgement;
    const ownLine = judgement.loss > 0 && { line: [move], marks: { ...marks, best: marks.played ?? [] } };
    return { move, reveals, judgement: { ...judgement, ...ownLine, loss: most - evaluation } };
  });
}

/** Each move's loss on its first cell, unless moves share cells, when a figure could not be told from its neighbour's. */
function valuesOf(ranked: readonly Judged[]): CellValue[] | undefined {
  const cells = ranked.flatMap(({ judgement }) => judgement.marks.played ?? []);
  if (new Set(cells).size < cells.length) return undefined;
  return ranked.flatMap(({ judgement: { loss, marks } }) => {
    const label = Math.round(loss) > 0 ? `−${Math.round(loss)}` : '0';
    // Heat would hide the piece on the cell.
    return (marks.played ?? []).slice(0, 1).map((cell) => ({ cell, label, heat: 0 }));
  });
}

/**
 * Ever better outlooks for a seat that is to move, going on from `known`. It needs only `judge`, which is handed
 * what the seat would see, so any coach serves. It yields nothing on a turn that the coach does not grade.
 */
export async function* deepen(
  match: Match,
  seat: Seat,
  adviser: Adviser,
  known?: Outlook,
): AsyncGenerator<Outlook> {
  async function judge(move: string | undefined, ms: number): Promise<Judged | undefined> {
    if (move === undefined) return undefined;
    const next = match.append({ kind: 'move', seat, move, at: match.elapsed });
    if (!next.ok) return undefined;
    const judgement = await adviser.judge(decisionAt(next.value, match.depth), ms);
    return (
      judgement && {
        move,
        judgement,
        reveals: next.value.steps(match.depth).some((step) => step.irreversible),
      }
    );
  }

  async function judgeBest(guess: string, ms: number): Promise<Judged | undefined> {
    const judged = await judge(guess, ms);
    // An evaluation is of the move that was judged, so a new favourite is judged in its turn.
    return judged && judged.judgement.loss > 0
      ? ((await judge(judged.judgement.best, ms)) ?? judged)
      : judged;
  }

  async function judgeAll(ms: number): Promise<Judged[]> {
    const all: Judged[] = [];
    for (const move of legal) {
      const judged = await judge(move, Math.max(2, ms / legal.length));
      if (judged) all.push(judged);
    }
    const comparable = match.seats === 1 && !all.some(({ reveals }) => reveals);
    return (comparable ? againstEachOther(all) : all).sort(
      (one, other) => one.judgement.loss - other.judgement.loss,
    );
  }

  if (known && isFinal(known)) return;
  const { game, options } = match;
  const turn = turnOf(sightOf(match, seat), seat, options);
  const legal = game.legalMoves(turn.view, seat).map((move) => game.formatMove(move, options));
  let outlook = known;
  if (!outlook) {
    // The first move may be of a kind that is not graded, such as a flag.
    const glance =
      (await judge(legal[0], GLANCE_MS)) ?? (await judge((await adviser.hint(turn))?.move, GLANCE_MS));
    if (!glance) return;
    outlook = { ...outlookOf(glance, 0), exact: false };
    yield outlook;
  }

  const oneByOne =
    (outlook.losses || !outlook.marks.values) && legal.length > 1 && legal.length <= MOST_JUDGED;
  while (!isFinal(outlook)) {
    const ms: number = PASSES[outlook.passes] ?? 0;
    const ranked: Judged[] = oneByOne ? await judgeAll(ms) : [];
    const [first] = ranked;
    const best: Judged | undefined =
      first?.judgement.loss === 0 ? first : await judgeBest(outlook.line[0] ?? '', ms);
    if (!best) return;
    outlook = outlookOf(best, outlook.passes + 1);
    if (first) {
      const values = valuesOf(ranked);
      outlook = {
        ...outlook,
        exact: ranked.every(({ judgement }) => judgement.exact),
        losses: ranked.map(({ move, judgement: { loss } }) => ({ move, loss })),
        marks: { ...outlook.marks, ...(values && { values }) },
      };
    }
    yield outlook;
  }
}
