import { useLoaded } from '../services/page/loaded.ts';

type Sheets = typeof import('./sheets.tsx');

const loadSheets = (): Promise<Sheets> => import('./sheets.tsx');

/** No sheet opens before a tap, so they are fetched behind the board. */
export function useSheets(): Sheets | undefined {
  return useLoaded(loadSheets);
}
