const VOWELS = 'あいうえお';
/** Each vowel in katakana, and as the kanji that it is most often converted to. */
export const CONVERTED_VOWELS = { a: 'ア亜阿', i: 'イ胃井意位', u: 'ウ', e: 'エ絵江柄餌', o: 'オ' };
const LETTERS = new Map(
  Object.entries(CONVERTED_VOWELS).flatMap(([letter, converted], index) =>
    [VOWELS.charAt(index), ...converted].map((typed) => [typed, letter] as const),
  ),
);
const MARKS: Readonly<Record<string, string>> = { ー: '-', '、': ',' };

/** What was meant by keys that went through a Japanese input method, which makes “a1-e1” into “あ１ーえ１”. */
export function fromInputMethod(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/\D(?=\d)/g, (typed) => LETTERS.get(typed) ?? typed)
    .replace(/(?<=\d ?)[ー、]/g, (mark) => MARKS[mark] ?? mark);
}
