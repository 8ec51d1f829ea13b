/** Puts an author's fault into words, and leaves its stack in the console. */
export function problemOf(culprit: string, fault: unknown): string {
  console.error(fault);
  return `${culprit} threw: ${fault instanceof Error ? fault.message : String(fault)}`;
}
