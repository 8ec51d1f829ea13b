import type { JSX } from 'preact';
import { Fragment } from 'preact';
import type { LoadedGame } from './loaded-game.ts';
import type { PlayText } from './text/text.ts';
import './panel.css';

export function Rules({
  game,
  options,
}: {
  readonly game: LoadedGame;
  readonly options: object;
}): JSX.Element {
  return (
    <ul class="rules">
      {game.text.rules(options).map((rule) => (
        <li key={rule}>{rule}</li>
      ))}
    </ul>
  );
}

export function Demonstration({ game }: { readonly game: LoadedGame }): JSX.Element | null {
  const { Demo } = game.screen;
  return Demo ? (
    <div class="demonstration">
      <Demo text={game.text} />
    </div>
  ) : null;
}

export function Keys({ words: { keys } }: { readonly words: PlayText }): JSX.Element {
  const { title: _, ...rows } = keys;
  return (
    <dl class="keys">
      {Object.values(rows).map(([key, meaning]) => (
        <Fragment key={key}>
          <dt>
            <kbd>{key}</kbd>
          </dt>
          <dd>{meaning}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
