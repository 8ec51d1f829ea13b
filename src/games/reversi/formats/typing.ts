import { CONVERTED_VOWELS, fromInputMethod } from '../../../core/rules/input-method.ts';

/** With the two columns that an input method turns into kana, as in ｆ５ｄ６え６. */
const FULL_WIDTH = /(?:[\uff01-\uff5e\u3000]|[あえ][1-8１-８])+/g;
/** Those columns once converted. They count only beside another square, as they also end words: スコア33. */
const CONVERTED = CONVERTED_VOWELS.a + CONVERTED_VOWELS.e;
const SQUARE = `[a-h${CONVERTED}][1-8]`;
const CONVERTED_SQUARE = new RegExp(`[${CONVERTED}](?:(?<=${SQUARE} ?.)[1-8]|[1-8](?= ?${SQUARE}))`, 'gi');
const INVISIBLE = /[\u00ad\u200b-\u200f\u2060]/g;

/** Text without full-width letters, or the invisible characters that copying leaves behind. */
export function plainLetters(text: string): string {
  return text
    .replace(FULL_WIDTH, fromInputMethod)
    .replace(CONVERTED_SQUARE, fromInputMethod)
    .replace(INVISIBLE, '');
}

/** Tells the line number of places in a text, which must be asked for in order. */
export function lineCounter(text: string): (index: number) => number {
  let line = 1;
  let lineBreak = text.indexOf('\n');
  return (index) => {
    for (; lineBreak >= 0 && lineBreak < index; lineBreak = text.indexOf('\n', lineBreak + 1)) line++;
    return line;
  };
}
