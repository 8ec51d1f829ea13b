import { type Cell, cellName, type Wording } from 'gridhall';
import { type Draughts, grid } from './rules.ts';

const seats = ['Noir', 'Blanc'];
const men = ['pion noir', 'pion blanc'];
const kings = ['dame noire', 'dame blanche'];
const nameOf = (cell: Cell): string => cellName(grid, cell).toUpperCase();

export const fr: Wording<Draughts> = {
  title: 'Dames anglaises',
  tagline: 'Sautez, prenez, allez à dame.',
  rules: () => [
    'Un pion avance d’une case en diagonale. Sur la dernière rangée, il devient une dame, qui peut aussi reculer.',
    'On prend en sautant par-dessus une pièce, jusqu’à la case vide derrière elle. La prise est obligatoire, et se poursuit tant que possible.',
    'Qui ne peut plus jouer a perdu. Après quarante coups chacun sans prise ni coup de pion, la partie est nulle.',
  ],
  seats,
  events: {
    moved: ({ seat, route, captures, crowned }) =>
      `${seats[seat]} joue ${route.map(nameOf).join(' à ')}${captures ? `, en prend ${captures}` : ''}${crowned ? ', et va à dame' : ''}.`,
  },
  refusals: {
    'not-your-piece': () => 'Choisissez une de vos pièces.',
    'must-capture': () => 'Vous devez prendre, et continuer tant que possible.',
    'cannot-move': () => 'Cette pièce ne peut pas aller là.',
  },
  reasons: {
    'wins-material': ({ move }) => `${move} prend plus de pièces qu’il n’en donne.`,
    'loses-material': ({ move }) => `${move} donne plus de pièces qu’il n’en prend.`,
  },
  describe({ pieces }, cell) {
    const piece = pieces[cell];
    return (piece && (piece.king ? kings : men)[piece.seat]) ?? 'vide';
  },
  position: ({ pieces }) =>
    pieces
      .flatMap((piece, cell) => (piece ? `${nameOf(cell)}, ${(piece.king ? kings : men)[piece.seat]}.` : []))
      .join(' '),
};
