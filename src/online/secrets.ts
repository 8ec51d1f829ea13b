import { freshSeed, seedFromText } from '../core/seed.ts';

/** 128 random bits, as hexadecimal digits. */
export const freshSecret: () => string = freshSeed;

/** The invitation follows from the creator's token, so any device that holds the seat can show it. */
export function inviteOf(token: string): string {
  return seedFromText(`invite/${token}`);
}
