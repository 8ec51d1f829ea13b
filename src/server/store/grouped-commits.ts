import type { Backend, FactRow } from './tables.ts';

/** A commit costs as much as several moves, so a busy server waits this long from one to the next. */
const SPACING_MS = 8;

interface Waiting {
  readonly row: FactRow;
  resolve(added: boolean): void;
  reject(error: unknown): void;
}

/** Gathers the rows that arrive close together, or during a commit, into one commit. */
export class GroupedCommits {
  private readonly backend: Pick<Backend, 'addFacts'>;
  private waiting: Waiting[] = [];
  private running: Promise<void> | undefined;
  private nextCommitAt = 0;

  constructor(backend: Pick<Backend, 'addFacts'>) {
    this.backend = backend;
  }

  /** Resolves once the row is on disk, or with false if its place in the journal was taken. */
  add(row: FactRow): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ row, resolve, reject });
      this.running ??= this.run();
    });
  }

  async drain(): Promise<void> {
    await this.running;
  }

  private async run(): Promise<void> {
    while (this.waiting.length > 0) {
      const pause = this.nextCommitAt - performance.now();
      await new Promise((resume) => (pause >= 1 ? setTimeout(resume, pause) : setImmediate(resume)));
      const group = this.takeOneRowAMatch();
      try {
        const added = await this.backend.addFacts(group.map(({ row }) => row));
        for (const { row, resolve } of group) resolve(added.has(row.match_id));
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
      // A lone match has nobody to wait for.
      this.nextCommitAt = group.length > 1 ? performance.now() + SPACING_MS : 0;
    }
    this.running = undefined;
  }

  private takeOneRowAMatch(): Waiting[] {
    const group = new Map<string, Waiting>();
    for (const waiting of this.waiting.splice(0)) {
      if (group.has(waiting.row.match_id)) this.waiting.push(waiting);
      else group.set(waiting.row.match_id, waiting);
    }
    return [...group.values()];
  }
}
