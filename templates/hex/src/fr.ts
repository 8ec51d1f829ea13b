import { cellName, type Wording } from 'gridhall';
import { gridOf, type Hex } from './rules.ts';

const seats = ['Rouge', 'Bleu'];

export const fr: Wording<Hex> = {
  title: 'Hex',
  tagline: 'Reliez vos deux bords.',
  rules: () => [
    'Posez tour à tour une pierre sur une case vide.',
    'Rouge gagne avec une chaîne de haut en bas, et Bleu de gauche à droite. Un coin compte pour ses deux bords.',
  ],
  seats,
  presets: {
    standard: { name: '9 × 9', summary: 'Environ dix minutes.' },
    small: { name: '7 × 7', summary: 'Pour une première partie.' },
    large: { name: '11 × 11', summary: 'La taille classique.' },
  },
  prompt: (_, seat) => (seat === 0 ? 'Reliez haut et bas' : 'Reliez gauche et droite'),
  events: {
    placed: ({ seat, cell }, { options }) =>
      `${seats[seat]} en ${cellName(gridOf(options), cell).toUpperCase()}.`,
  },
  refusals: { 'cell-taken': () => 'Cette case est prise.' },
  reasons: {
    'saves-bridge': ({ move }) => `${move} relie deux pierres qui allaient être séparées.`,
    'makes-bridge': ({ move }) => `${move} fait un pont : de ses deux passages, un seul peut être bloqué.`,
  },
  describe: ({ stones }, cell) => seats[stones[cell] ?? -1] ?? 'vide',
  position: (view) =>
    view.stones
      .flatMap((seat, cell) =>
        seat === null ? [] : `${cellName(gridOf(view), cell).toUpperCase()}, ${seats[seat]}.`,
      )
      .join(' ') || 'Le plateau est vide.',
};
