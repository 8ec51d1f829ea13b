import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { cell, matchWhen, savedMatch } from './play.ts';

/** The moves that earn three stars on a journey's board. */
export function solutionOf(game: string, board: number): string[] {
  return JSON.parse(readFileSync(`src/games/${game}/puzzle/solutions.json`, 'utf8'))[board - 1];
}

/** Makes a move of a game for one with the mouse, and waits until it is saved. */
export async function clickMove(page: Page, move: string): Promise<void> {
  const match = await savedMatch(page);
  const { depth, game } = match;
  // Clear-out takes a second click on one cell for half of a double click.
  if (match.steps().at(-1)?.text === move) await page.waitForTimeout(1500);
  if (game.id === 'jewels') await page.locator('[data-moving=false]').waitFor();
  for (const name of move.match(/[a-z]\d+/g) ?? []) await cell(page.locator('.stage'), name).click();
  await matchWhen(page, (now) => now.depth > depth);
}

/** Plays these moves, then the first legal one until the board ends. */
export async function finishBoard(page: Page, moves: readonly string[] = []): Promise<void> {
  await page.locator('.stage').waitFor();
  for (const move of moves) await clickMove(page, move);
  for (let match = await savedMatch(page); !match.outcome; match = await savedMatch(page)) {
    const { game, options } = match;
    await clickMove(page, game.formatMove(game.legalMoves(match.view(0), 0)[0], options));
  }
  await page.locator('.result:not(.arriving)').waitFor();
}
