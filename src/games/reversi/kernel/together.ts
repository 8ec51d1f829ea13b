// A search by threads that share memory.
import type { Helper } from '../../../core/workers/helper.ts';
import type { Position } from '../rules.ts';
import type { Analysis, Engine, Limits } from './engine.ts';
import { memoryForTeam, type Task, Team } from './team.ts';

export interface Invitation {
  readonly shared: SharedArrayBuffer;
  readonly place: number;
  readonly expectedNodes: number;
}

/** A shallower search is over before the others have woken. */
const SHARED_FROM = 8;

function setTeam({ host, kernel }: Engine, team: Team | undefined): void {
  host.team = team;
  kernel.setInTeam(team !== undefined);
}

/** The limits are the leader's. Its helpers stop when it does. */
export async function* deepenTogether(
  engine: Engine,
  helpers: readonly Helper[],
  position: Position,
  limits: Limits,
): AsyncGenerator<Analysis> {
  const { kernel, expectedNodes } = engine;
  const shared = memoryForTeam(1 + helpers.length);
  const team = new Team(shared, 0, kernel);
  function score(...task: Task): number {
    const [, , depth] = task;
    return depth < SHARED_FROM ? kernel.score(...task) : team.lead(task, () => kernel.score(...task));
  }
  const accepted = Promise.all(
    helpers.map((help, index) => help({ shared, place: 1 + index, expectedNodes } satisfies Invitation)),
  );
  try {
    // The invitations must be on their way before this thread is busy. A helper that is slow to start joins later.
    await Promise.race([accepted, new Promise((resolve) => setTimeout(resolve))]);
    setTeam(engine, team);
    for (const analysis of engine.deepen(position, limits, { ...kernel, score }))
      yield { ...analysis, nodes: analysis.nodes + team.nodesOfOthers() };
  } finally {
    team.disband();
    setTeam(engine, undefined);
  }
  await accepted;
}

/** Gets ready to work for a leader. The work begins once the leader has had the answer, and blocks the thread. */
export function accept(
  engine: Engine,
  { shared, place, expectedNodes }: Invitation,
  stop?: () => boolean,
): void {
  engine.forget(expectedNodes);
  setTimeout(() => {
    const { host, kernel } = engine;
    const team = new Team(shared, place, kernel);
    host.mustStop = (nodes) => {
      team.reportNodes(nodes);
      return team.isTaskOver() || stop?.() === true;
    };
    setTeam(engine, team);
    kernel.begin();
    for (const task of team.tasks()) {
      kernel.setStopped(false);
      kernel.score(...task);
    }
    setTeam(engine, undefined);
  });
}
