import { signal } from '@preact/signals';
import type { Judgement } from '../../../core/coach/coach.ts';
import { decisionAt } from '../../../core/coach/review.ts';
import type { Match } from '../../../core/match/match.ts';
import { clamp } from '../../../core/rules/numbers.ts';
import { spread } from '../../../core/workers/helper.ts';
import type { JudgedGame } from '../../services/storage/judgements.ts';
import type { BotWorker } from '../../services/worker/bot-worker.ts';

/** Each pass has its limits in milliseconds, so that results come at once however long the game. */
const FIRST_PASS = { inAll: 1200, aMove: 60 };
const SECOND_PASS = { inAll: 20_000, aMove: 400 };

/** The coach's judgements of a whole match: a quick pass, then a careful one over all that is not yet proven. */
export class Analysis {
  /** By move; undefined until it is judged, and for a move that is not graded. */
  readonly judgements = signal<readonly (Judgement | undefined)[]>([]);
  /** From 0 to 1. */
  readonly progress = signal(0);
  /** Every move has been looked at once. */
  readonly rough = signal(false);
  readonly failed = signal(false);
  /** The evaluation of an even game. */
  readonly even = signal(0);

  /** Takes up from what an earlier visit found. */
  restore({ judgements, even, refined }: JudgedGame): void {
    this.judgements.value = judgements;
    this.even.value = even;
    this.rough.value = true;
    this.progress.value = refined ? 1 : 0.5;
  }

  /** The first `dealt` moves were nobody's choice. */
  async run(
    match: Match,
    dealt: number,
    workers: readonly BotWorker[],
    cancelled: AbortSignal,
  ): Promise<void> {
    if (this.progress.peek() === 1) return;
    const moves = match.depth;
    const judged = Array.from({ length: moves }, (_, index) => this.judgements.peek()[index]);
    const passes = this.rough.peek() ? [SECOND_PASS] : [FIRST_PASS, SECOND_PASS];
    let asked = this.rough.peek() ? moves : 0;
    // What is learnt of a later position helps with the one before.
    const lastFirst = [...judged.keys()].slice(dealt).reverse();
    try {
      this.even.value = (await workers[0]?.ask('even', {}, cancelled)) ?? 0;
      for (const pass of passes) {
        const ms = clamp(pass.inAll / moves, 2, pass.aMove);
        await spread(workers, lastFirst, async (worker, index) => {
          if (pass === FIRST_PASS || (judged[index] && !judged[index]?.exact)) {
            judged[index] = await worker.ask('judge', { decision: decisionAt(match, index), ms }, cancelled);
            this.judgements.value = [...judged];
          }
          this.progress.value = ++asked / (2 * moves);
        });
        this.rough.value = true;
      }
      this.progress.value = 1;
    } catch {
      this.failed.value = !cancelled.aborted;
    }
  }
}
