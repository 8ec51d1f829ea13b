import type { Billing } from '../../../core/game-text.ts';
import type { Language } from '../../../core/messages.ts';

export const billing: Record<Language, Billing> = {
  en: { title: 'Vertex', tagline: 'Climb, block, and leap to the top.' },
  fr: { title: 'Vertex', tagline: 'Grimpez, bloquez, bondissez au sommet.' },
};
