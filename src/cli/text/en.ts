import type { CommandText } from './text.ts';

export const en: CommandText = {
  replayed: ({ number, title, result, over, notes }) =>
    `${number}. ${title}: ${result}${over ? '' : ', unfinished'}${notes && ` (${notes})`}`,
};
