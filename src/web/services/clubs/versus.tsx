import type { JSX } from 'preact';
import type { Seat } from '../../../core/rules/game.ts';
import type { GameView } from '../../../online/club-protocol.ts';
import { useApp } from '../app-context.ts';
import { useClub } from './context.ts';
import { playerName, resultText } from './wording.ts';
import './versus.css';

/** Two names with the result between them. The winner's stands out. */
export function Versus({ game: { names, result } }: { readonly game: GameView }): JSX.Element {
  const { words } = useClub();
  const { language } = useApp();
  const isBye = names[1] === null;
  const name = (seat: Seat): JSX.Element => (
    <bdi class={!isBye && result?.winner === seat ? 'winner' : undefined}>
      {playerName(words, names[seat])}
      {!isBye && result?.winner === seat && <span class="spoken-only"> ({words.winner})</span>}
    </bdi>
  );
  return (
    <span class="versus">
      {name(0)}
      <span class={result ? 'versus-result' : 'versus-result open'}>
        {isBye ? '1' : result ? resultText(result, language) : words.against}
        {result?.forfeit && <small> {words.forfeit}</small>}
      </span>
      {isBye ? <span class="soft">{words.bye}</span> : name(1)}
    </span>
  );
}
