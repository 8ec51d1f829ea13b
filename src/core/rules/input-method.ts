/** Each vowel in both kana, and as the kanji that it is most often converted to. */
const VOWELS = { a: 'あア亜阿', i: 'いイ胃井意位', u: 'うウ', e: 'えエ絵江柄餌', o: 'おオ' };
const LETTERS = new Map(
  Object.entries(VOWELS).flatMap(([letter, typed]) => [...typed].map((one) => [one, letter] as const)),
);
const MARKS: Readonly<Record<string, string>> = { ー: '-', '、': ',' };

/** What was meant by keys that went through a Japanese input method, which makes “a1-e1” into “あ１ーえ１”. */
export function fromInputMethod(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/\D(?=\d)/g, (typed) => LETTERS.get(typed) ?? typed)
    .replace(/(?<=\d ?)[ー、]/g, (mark) => MARKS[mark] ?? mark);
}
