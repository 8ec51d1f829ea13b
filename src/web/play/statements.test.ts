import { expect, test } from 'vitest';
import { appMessages } from '../../messages/compiled/index.ts';
import { statements } from './statements.ts';

test('a heading gets the language’s full stop, and never a second one', async () => {
  expect(statements(['You win!', '3 – 0', '', 'Well done.', 'Gold'], await appMessages.en())).toBe(
    'You win! 3 – 0. Well done. Gold',
  );
  expect(statements(['勝ち！', '3 – 0', '金'], await appMessages.ja())).toBe('勝ち！3 – 0。金');
});
