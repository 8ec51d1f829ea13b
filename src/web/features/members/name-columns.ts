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

/** The columns that make up a name, the given name first. Empty for a row that is no header. */
export function nameColumns(row: readonly string[]): number[] {
  const kinds = row.map(kindOf);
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
  return reading.map((part) => kinds.indexOf(part));
}
