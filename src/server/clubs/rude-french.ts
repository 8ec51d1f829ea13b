/** Rude wherever they stand, also inside a word. */
const STEMS = `batard bamboula bougnoul branl chinetoq chiotte conard conasse couille couillon encul enfoir enkul filsdepute
  foutre gouine hitler konard merde merdique merdouil nichon niqueta petasse poufiasse putain put1 salaud salop sodom tafiol
  tagueule tapette tarlouz trouduc youpin`;

/** Rude as whole words only, since names such as Conan, Hercule and Dominique hold them. */
const WORDS = `abruti baise baiser bite bordel bouffon burne caca chatte chiant chier chieur con conne cretin cul debile fdp
  garce gueule nazi negre niker nique niquer ntm pd pede pipi prout pute putin sexe suce suceur suceuse teub vagin zizi`;

/** As people run them into the next word. */
const ADJECTIVES = 'du gros grosse petit petite sale';

const LOOK_ALIKES: Record<string, string> = {
  0: 'o',
  1: 'i',
  3: 'e',
  4: 'a',
  5: 's',
  '@': 'a',
  $: 's',
  '!': 'i',
};

/** Any of the words, with any letter drawn out. */
function anyOf(words: string): string {
  return `(?:${words.replace(/[a-z]/g, '$&+').split(/\s+/).join('|')})`;
}

const RUDE = new RegExp(`${anyOf(STEMS)}|(?<![a-z])${anyOf(ADJECTIVES)}?${anyOf(WORDS)}s?(?![a-z])`);

/** `text` has no accents. A digit may stand for a letter or end a word, and a capital may begin one. */
export function isRudeInFrench(text: string): boolean {
  const lettered = text.replace(/[\d@$!]/g, (mark) => LOOK_ALIKES[mark] ?? mark);
  const parted = text.replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
  return [text, lettered, parted].some((reading) => RUDE.test(reading.toLowerCase()));
}
