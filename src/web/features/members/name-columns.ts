import { nameKey } from '../../../clubs/names.ts';

/** Words of a heading that say whose name it is, in lower case and without accents. */
const WHOSE =
  /\b(?:(?:student|pupil|player|member|child|eleve|joueur|membre|enfant)s?|of|the|and|s|d[eu]?|l|et)\b/g;

/** What is left of a heading without those words or any spaces. */
const HEADINGS = {
  given: /^(?:(?:first|given|fore)names?|prenoms?)$/,
  family: /^(?:(?:last|family|sur)names?|noms?famille)$/,
  full: /^(?:(?:full|display)names?|noms?complets?|noms?prenoms?|prenoms?noms?)$/,
  /** The whole name, or whichever part has no other column. */
  plain: /^(?:names?|noms?)$/,
  other: /^(?:(?:nick|user)names?|pseudos?|)$/,
};

/** The headings of the page's language, as lists parted by commas, and which part of a name it puts `first`. */
export type OwnHeadings = Readonly<Record<'given' | 'family' | 'full' | 'plain' | 'first', string>>;

/** Japanese headings are spread out to fill their column. */
const unspaced = (heading: string): string => nameKey(heading).replace(/\s/g, '');

function ownKindOf(cell: string, own: OwnHeadings | undefined): string | undefined {
  return (['given', 'family', 'full', 'plain'] as const).find((kind) =>
    own?.[kind].split(',').some((heading) => unspaced(heading) === unspaced(cell)),
  );
}

function kindOf(cell: string): string | undefined {
  const words = nameKey(cell)
    .normalize('NFD')
    .replace(/\p{M}|\(e?s?\)/gu, '')
    .replace(/[\p{P}\s]+/gu, ' ');
  const rest = words.replace(WHOSE, '').replaceAll(' ', '');
  // Nothing is left of “Pupil”, but nor of an initial.
  return /\w{4}|nom/.test(words)
    ? Object.entries(HEADINGS).find(([, form]) => form.test(rest))?.[0]
    : undefined;
}

/** The columns that make up a name, in its order. Empty for a row that is no header. */
export function nameColumns(row: readonly string[], own?: OwnHeadings): number[] {
  const kinds = row.map((cell) => ownKindOf(cell, own) ?? kindOf(cell));
  const readings = [
    ['given', 'family'],
    ['full'],
    ['given', 'plain'],
    ['plain', 'family'],
    ['plain'],
    ['given'],
    ['other'],
    ['family'],
  ];
  const reading = readings.find((parts) => parts.every((part) => kinds.includes(part))) ?? [];
  // Spanish has two surnames, which may have a column each.
  const columns = reading.flatMap((part) =>
    part === 'family' ? kinds.flatMap((kind, column) => (kind === part ? column : [])) : kinds.indexOf(part),
  );
  const isOwn = row.some((cell) => ownKindOf(cell, own));
  return isOwn && own?.first === 'family' ? columns.reverse() : columns;
}
