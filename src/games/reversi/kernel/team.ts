// The shared memory of threads that search together. assembly/team.ts has the method.
import { itemAt } from '../../../core/rules/result.ts';
import type { Kernel, TeamCalls } from './kernel.ts';

/** The arguments of the kernel's `score`. */
export type Task = Parameters<Kernel['score']>;

/** The task's number, which is odd while there is one, and then its arguments. */
const TASK_BYTES = 64;
const DISBANDED = -2n;

// Each thread writes only its own part, which is laid out in 32-bit words.
const TOLD = 0;
const THOUSANDS_OF_NODES = 1;
/** By number of empty squares. A cache line away from the counts. */
const CLAIMS = 16;
/** A ring of the latest findings. A thread that falls behind misses some, which only costs time. */
const FINDINGS = CLAIMS + 80;
const FINDING_WORDS = 8;
const RING = 4096;
const PART_WORDS = FINDINGS + RING * FINDING_WORDS;

export function memoryForTeam(threads: number): SharedArrayBuffer {
  return new SharedArrayBuffer(TASK_BYTES + 4 * PART_WORDS * threads);
}

/** One thread's place in a team. The leader, at place 0, sets the tasks. */
export class Team implements TeamCalls {
  private readonly task: BigInt64Array;
  private readonly own: Int32Array;
  private readonly others: readonly { readonly part: Int32Array; heard: number }[];
  private readonly kernelWords: Int32Array;
  private taskInHand = 0n;

  /** The kernel's memory must not grow while the team lasts. */
  constructor(shared: SharedArrayBuffer, place: number, kernel: Kernel) {
    const parts = Array.from(
      { length: (shared.byteLength - TASK_BYTES) / (4 * PART_WORDS) },
      (_, index) => new Int32Array(shared, TASK_BYTES + 4 * PART_WORDS * index, PART_WORDS),
    );
    this.task = new BigInt64Array(shared, 0, TASK_BYTES / 8);
    this.own = itemAt(parts, place);
    this.others = parts.filter((part) => part !== this.own).map((part) => ({ part, heard: 0 }));
    this.kernelWords = new Int32Array(kernel.memory.buffer);
  }

  /** Has the others work on a task for as long as this thread does. */
  lead(task: Task, work: () => number): number {
    for (const [index, value] of task.entries()) Atomics.store(this.task, 1 + index, BigInt(value));
    Atomics.add(this.task, 0, 1n);
    Atomics.notify(this.task, 0);
    const score = work();
    Atomics.add(this.task, 0, 1n);
    return score;
  }

  disband(): void {
    Atomics.store(this.task, 0, DISBANDED);
    Atomics.notify(this.task, 0);
  }

  /** The leader's tasks, until the team is disbanded. It blocks between them. */
  *tasks(): Generator<Task> {
    for (;;) {
      Atomics.wait(this.task, 0, this.taskInHand);
      this.taskInHand = Atomics.load(this.task, 0);
      if (this.taskInHand === DISBANDED) return;
      const [own, other, ...numbers] = [1, 2, 3, 4, 5, 6, 7].map((index) => Atomics.load(this.task, index));
      if (this.taskInHand % 2n === 1n && !this.isTaskOver())
        yield [own, other, ...numbers.map(Number)] as Task;
    }
  }

  isTaskOver(): boolean {
    return Atomics.load(this.task, 0) !== this.taskInHand;
  }

  reportNodes(nodes: number): void {
    Atomics.store(this.own, THOUSANDS_OF_NODES, nodes / 1000);
  }

  nodesOfOthers(): number {
    return this.others.reduce((sum, { part }) => sum + 1000 * Atomics.load(part, THOUSANDS_OF_NODES), 0);
  }

  claim(empties: number, key: number): number {
    return Atomics.exchange(this.own, CLAIMS + empties, key);
  }

  isClaimed(empties: number, key: number): boolean {
    return this.others.some(({ part }) => Atomics.load(part, CLAIMS + empties) === key);
  }

  tell(address: number): void {
    const start = FINDINGS + (Atomics.load(this.own, TOLD) & (RING - 1)) * FINDING_WORDS;
    for (let word = 0; word < FINDING_WORDS; word++)
      Atomics.store(this.own, start + word, this.kernelWords[address / 4 + word] ?? 0);
    Atomics.add(this.own, TOLD, 1);
  }

  listen(address: number): boolean {
    for (const other of this.others) {
      if (Atomics.load(other.part, TOLD) === other.heard) continue;
      const start = FINDINGS + (other.heard & (RING - 1)) * FINDING_WORDS;
      for (let word = 0; word < FINDING_WORDS; word++)
        this.kernelWords[address / 4 + word] = Atomics.load(other.part, start + word);
      const told = Atomics.load(other.part, TOLD);
      // If the ring has come round, the copy may be torn.
      const isWhole = ((told - other.heard) | 0) < RING;
      other.heard = isWhole ? (other.heard + 1) | 0 : told;
      if (isWhole) return true;
    }
    return false;
  }
}
