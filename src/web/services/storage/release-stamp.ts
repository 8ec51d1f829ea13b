/** Tells what this release has cached from what another has, whose scripts have other names. */
export function releaseStamp(): string {
  return Array.from(globalThis.document?.scripts ?? [], ({ src }) => src).join(' ');
}
