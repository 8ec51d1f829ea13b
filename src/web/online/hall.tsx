import type { JSX } from 'preact';
import type { Face } from '../hall/face.tsx';

export function OnlineMatches(_props: { readonly faces: readonly Face[] }): JSX.Element | null {
  return null;
}
