import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { isRudeInFrench } from './rude-french.ts';

/** The parts of real names in which the library finds a word. Only the part is excused. */
const IN_NAMES =
  /\bann?al[aeiy]|\Banus|\banus(?=[hku])|\bass[iy]a|\bassomp|\bcummin[gs]|\bdick(?=(in)?son|ens)|[a-z]dick[aei]\b|angga|\bgyorg|\b(bich|fu)(?!\S)|\bkikel|\bshital/g;

/** The library would read its letters as the Latin ones that they resemble. */
const OTHER_SCRIPT = /(?<!\p{L})[^\P{L}\p{Script=Latin}]+(?!\p{L})/gu;

/** The library knows English alone. */
let english: RegExpMatcher | undefined;

/** It errs towards holding a name, which costs an organiser one tap. */
export function looksRude(name: string): boolean {
  english ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  const plain = name
    .normalize('NFKD')
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(OTHER_SCRIPT, ' ');
  // Also as “f u c k”, but not across two real words.
  const spelt = plain.replace(/(?<=\b\w)[\s._-]+(?=\w\b)/g, '');
  return [plain, spelt].some(
    (text) => english?.hasMatch(text.toLowerCase().replace(IN_NAMES, '#')) || isRudeInFrench(text),
  );
}
