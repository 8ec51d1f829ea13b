import type { CommandText } from './text.ts';

export const fr: CommandText = {
  replayed: ({ number, title, result, over, notes }) =>
    `${number}. ${title} : ${result}${over ? '' : ', inachevée'}${notes && ` (${notes})`}`,
};
