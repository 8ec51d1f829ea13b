// Counts the positions searched, and asks the host now and then whether to stop.

declare function mustStop(nodes: f64): bool;

const NODES_BETWEEN_CHECKS = 4096;
/** In memory, which the compiled code reaches faster than a global. */
const NODES = memory.data(8, 8);
let nextCheck: u64 = 0;

/** Once set, every score on the way back up is meaningless, and nothing more is stored. */
export let stopped = false;

export function setStopped(isStopped: bool): void {
  stopped = isStopped;
}

/** @inline */
export function countNode(): void {
  store<u64>(NODES, load<u64>(NODES) + 1);
}

export function nodeCount(): f64 {
  return <f64>load<u64>(NODES);
}

/** @inline */
export function isStopping(): bool {
  if (load<u64>(NODES) >= nextCheck) {
    nextCheck = load<u64>(NODES) + NODES_BETWEEN_CHECKS;
    if (mustStop(nodeCount())) stopped = true;
  }
  return stopped;
}

export function resetEffort(): void {
  store<u64>(NODES, 0);
  nextCheck = NODES_BETWEEN_CHECKS;
  stopped = false;
}
