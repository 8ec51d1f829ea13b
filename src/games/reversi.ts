import { builtInEntry } from '../catalogue/built-in.ts';
import type { GameEntry } from '../catalogue/entry.ts';
import { ladderBots } from '../core/bots/ladder.ts';
import { dealtMoves } from './reversi/dealt-moves.ts';
import * as messages from './reversi/messages/compiled/index.ts';
import { reversi } from './reversi/rules.ts';

export const reversiEntry: GameEntry = builtInEntry(
  messages,
  { play: () => import('./reversi/text/text.ts'), teaching: () => import('./reversi/text/teaching.ts') },
  {
    game: reversi,
    picture: () => import('./reversi/screen/picture.tsx'),
    screen: () => import('./reversi/screen/screen.tsx'),
    textBoard: () => import('./reversi/text/text-board.ts'),
    coach: () => import('./reversi/coach/coach.ts'),
    bots: ladderBots(
      { beginner: 4, casual: 6, club: 3, strong: 7, expert: 1 },
      () => import('./reversi/bots/ladder.ts'),
    ),
    ratings: async () => (await import('./reversi/bots/ratings.ts')).ratings,
    dealtMoves,
    discs: 64,
    openings: async () => (await import('./reversi/openings/openings.ts')).openings,
    puzzles: {
      load: async () => (await import('./reversi/puzzle/shipped.ts')).puzzles,
      mine: async (match, levels) => (await import('./reversi/puzzle/mine.ts')).mine(match, levels),
    },
    files: {
      reader: async (language) => (await import('./reversi/formats/formats.ts')).loadReader(language),
      writers: async () => (await import('./reversi/formats/writers.ts')).writers,
      treeWriters: async () => (await import('./reversi/formats/tree-writers.ts')).treeWriters,
    },
    solver: async () => (await import('./reversi/solver/solver.ts')).solver,
    help: async () => (await import('./reversi/kernel/threads.ts')).help,
    protocols: async () => (await import('./reversi/protocols/protocols.ts')).protocols,
  },
);
