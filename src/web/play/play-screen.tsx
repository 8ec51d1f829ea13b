import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Sight } from '../../core/match/sight.ts';
import { presetOf } from '../../core/rules/options.ts';
import { announcements } from '../../core/wording/game-text.ts';
import type { AppMessages } from '../../messages/compiled/index.ts';
import { announce } from '../../ui/announcer.tsx';
import { useLagging, useLinger } from '../../ui/motion.ts';
import { useApp } from '../services/app-context.ts';
import { useTitle } from '../services/page/title.ts';
import { Actions } from './actions.tsx';
import type { Controller, Referee } from './controller.ts';
import { Frame } from './frame.tsx';
import { useHint } from './hint.ts';
import { animationMs, type LoadedGame } from './loaded-game.ts';
import { Menu, type MenuItem } from './menu.tsx';
import { Players, type PlayersProps } from './players.tsx';
import { Stage } from './stage.tsx';
import { Status, useRefusal } from './status.tsx';
import { useSheets } from './use-sheets.ts';
import { lastingNotice, moveText, overLine, type PlayContext, turnLine, verdict } from './wording.ts';

/** Time to take in the last move before the result takes the focus. */
const RESULT_DELAY_MS = 350;
/** An answer that comes sooner needs no word. */
const SENDING_MS = 400;

export interface PlayScreenProps {
  readonly game: LoadedGame;
  readonly controller: Controller;
  /** By seat. */
  readonly names: readonly string[];
  readonly seatDetail?: PlayersProps['detail'];
  /** The browser tab's title, where the game's own is not enough. */
  readonly tabTitle?: string | undefined;
  /** Shown in place of the board and of all that would give it away. */
  readonly cover?: ComponentChildren;
  /** Elements of class `banner`, above the status line. */
  readonly banners?: ComponentChildren;
  /** Stands beside the headline of the status line, in place of the latest news. */
  readonly greeting?: ComponentChildren;
  /** Stands under the headline, in place of the latest news. */
  readonly remark?: string | undefined;
  readonly extraActions?: ComponentChildren;
  readonly menuItems?: readonly MenuItem[] | undefined;
  /** Under the title, in place of the preset's name. */
  readonly subtitle?: string | undefined;
  /** Shown while there is no hint. */
  readonly tip?: string | undefined;
  targets?: ((shown: Sight) => ComponentChildren) | undefined;
  /** Draws the `Result`. `justEnded` says that the game ended while this screen was open. */
  readonly result: ((context: PlayContext, justEnded: boolean) => ComponentChildren) | undefined;
}

export interface RefereedProps extends PlayScreenProps {
  readonly controller: Referee;
}

export function presetName(game: LoadedGame, options: object, text: AppMessages): string {
  const preset = presetOf(game.entry.game, options);
  if (preset === undefined) return game.text.variant?.(options) ?? text.custom;
  return game.text.presets[preset]?.name ?? preset;
}

/** A match under way, whether its referee is this page or a server. */
export function PlayScreen(props: PlayScreenProps): JSX.Element {
  const { game, controller, names, cover } = props;
  const { options } = controller;
  const { text, language } = useApp();
  const scene = controller.scene.value;
  const { sight, fresh } = scene;
  const context = { game, options, scene, names, text, language };
  const sheets = useSheets();
  const hint = useHint(game, controller, scene);
  const [refusal, setRefusal] = useRefusal(scene.movers.map((seat) => sight.played[seat]).join());
  const openedInPlay = useRef(!sight.outcome).current;
  const ending = useLinger((sight.outcome && fresh) ?? undefined, animationMs(game, fresh) + RESULT_DELAY_MS);
  const shown = useLagging(sight, fresh, names.length > 1 ? 0 : animationMs(game, fresh));
  useTitle(props.tabTitle ?? game.text.title);

  const justSent = useLinger(scene.pending && `${sight.played} ${scene.pending}`, SENDING_MS);
  const sending = scene.pending !== undefined && !justSent;
  const turn = sending
    ? game.words.sending({ move: moveText(game, scene.pending ?? '', options) })
    : turnLine(context);
  const headline = sight.outcome ? overLine(context) : turn;
  const awaited = scene.movers.length > 0 && names.length > 1 ? headline : '';
  useEffect(() => announce(awaited), [awaited]);
  const last = sight.history.at(-1);
  const latest = last
    ? announcements(last.events, game.text, { options, you: scene.you })
    : [game.text.prelude?.(sight.view, options) ?? ''];

  return (
    <Frame
      title={game.text.title}
      subtitle={props.subtitle ?? presetName(game, options, text)}
      corner={
        <Menu
          context={context}
          items={props.menuItems}
          keys={controller.hint ? ['undo', 'hint'] : ['undo']}
          covered={Boolean(cover)}
        />
      }
      players={
        <Players game={game} options={options} sight={shown} names={names} detail={props.seatDetail} />
      }
      targets={props.targets?.(shown)}
      stage={
        cover || (
          <Stage
            context={context}
            marks={hint.marks}
            play={(move, seat) => controller.play(move, seat)}
            onRefusal={setRefusal}
          />
        )
      }
    >
      {props.banners}
      {sight.outcome && !ending && props.result ? (
        props.result(context, openedInPlay)
      ) : (
        <Status
          words={game.words}
          headline={sight.outcome && !ending ? verdict(context) : headline}
          refusal={refusal}
          advice={hint.sentence || props.tip}
          notice={lastingNotice(context)}
          latest={latest}
          greeting={props.greeting}
          remark={props.remark}
        />
      )}
      <div class="wide-only panel-list">
        {sheets && (
          <sheets.MoveList game={game} options={options} view={sight.view} history={sight.history} />
        )}
      </div>
      {(!sight.outcome || ending) && (
        <Actions context={context} controller={controller} hint={hint} onRefusal={setRefusal}>
          {props.extraActions}
        </Actions>
      )}
    </Frame>
  );
}
