import { useLoaded } from '../services/page/loaded.ts';
import type { Sheets } from './sheets.tsx';

const loadSheets = async (): Promise<Sheets> => (await import('./sheets.tsx')).loadSheets();

/** No sheet opens before a tap, and no move waits for the list of them, so they are fetched behind the board. */
export function useSheets(): Sheets | undefined {
  return useLoaded(loadSheets);
}
