import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { botNames } from '../../../catalogue/bots.ts';
import { turnOf } from '../../../core/match/player.ts';
import { sightAt } from '../../../core/match/sight.ts';
import type { Seat } from '../../../core/rules/game.ts';
import { Button } from '../../../ui/button.tsx';
import { useApp } from '../../services/app-context.ts';
import { BotWorker } from '../../services/worker/bot-worker.ts';
import { useKeptInTab } from './kept-in-tab.ts';
import { moversAt, type Position, viewerName } from './position.ts';
import { problemOf } from './problem.ts';

interface BotMoveProps {
  readonly position: Position;
  onPlay(move: string, seat: Seat): void;
  onProblem(text: string): void;
}

/** Has any bot make one move, from the view of the seat that is to move. */
export function BotMove({ position, onPlay, onProblem }: BotMoveProps): JSX.Element {
  const { game, match, depth } = position;
  const { createWorker } = useApp();
  const names = botNames(game.entry);
  const [chosen, choose] = useKeptInTab<string>('bot', '');
  const level = names.find((name) => name === chosen) ?? names[0] ?? '';
  const worker = useMemo(() => new BotWorker(createWorker, match.game), [match.game]);
  useLayoutEffect(() => () => worker.stop(), [worker]);

  // An answer is for one position only.
  const request = useMemo(() => new AbortController(), [match, depth]);
  useLayoutEffect(() => () => request.abort(), [request]);
  const [asked, setAsked] = useState<AbortController>();
  const thinking = asked === request;
  const [seat] = moversAt(position);

  async function ask(mover: Seat): Promise<void> {
    setAsked(request);
    try {
      const turn = turnOf(sightAt(match, mover, depth), mover, match.options);
      const move = await worker.ask('move', { level, turn }, request.signal);
      if (!request.signal.aborted) onPlay(move, mover);
    } catch (fault) {
      if (!request.signal.aborted) onProblem(problemOf(`The bot ${level}`, fault));
    }
    setAsked((latest) => (latest === request ? undefined : latest));
  }

  const forWhom = seat === undefined || match.seats === 1 ? '' : ` for ${viewerName(game, seat)}`;
  return (
    <footer class="inspector-row">
      <select
        class="text-input"
        aria-label="Bot"
        value={level}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {names.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <Button
        look="primary"
        icon="play"
        repeats
        label={thinking ? 'Thinking…' : `Bot move${forWhom}`}
        disabled={seat === undefined || thinking}
        onClick={() => seat !== undefined && void ask(seat)}
      />
    </footer>
  );
}
