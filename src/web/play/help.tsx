import type { JSX } from 'preact';
import { Fragment } from 'preact';
import { translate } from '../../core/wording/translations.ts';
import { keysMessages } from '../../messages/compiled/index.ts';
import { useApp } from '../services/app-context.ts';
import { useLoaded } from '../services/page/loaded.ts';
import type { LoadedGame } from './loaded-game.ts';
import './help.css';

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

/** The keys that work on some screens only. */
export type ScreenKey = 'undo' | 'hint' | 'step';

export function Keys({
  game,
  also,
}: {
  readonly game: LoadedGame;
  readonly also: readonly ScreenKey[];
}): JSX.Element | null {
  const { language } = useApp();
  const keys = useLoaded(() => translate(keysMessages, language));
  if (!keys) return null;
  const rows = [
    keys.arrows,
    keys.choose,
    ...(game.text.keys ?? []).map(([key, meaning]) => ({ key, meaning })),
    keys.edges,
    ...also.map((name) => keys[name]),
    keys.position,
    keys.mute,
    keys.help,
    keys.back,
  ];
  return (
    <dl class="keys">
      {rows.map(({ key, meaning }) => (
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
