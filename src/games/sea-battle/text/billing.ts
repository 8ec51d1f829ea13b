import type { Billing } from '../../../core/game-text.ts';
import type { Language } from '../../../core/messages.ts';

export const billing: Record<Language, Billing> = {
  en: { title: 'Sea Battle', tagline: 'Hide your fleet, and find theirs first.' },
  fr: { title: 'Bataille navale', tagline: 'Cachez votre flotte et trouvez la leur.' },
};
