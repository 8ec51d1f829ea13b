import type { JSX } from 'preact';
import type { ResigningMessages } from '../../messages/compiled/index.ts';
import { Confirm } from '../services/page/sheet.tsx';
import type { Controller } from './controller.ts';
import type { PlayContext } from './wording.ts';

interface ResignSheetProps {
  readonly context: PlayContext;
  readonly words: ResigningMessages;
  readonly controller: Controller;
  /** Of the button that opened it. */
  readonly label: string;
  onClose(): void;
}

export function ResignSheet({ context, words, controller, label, onClose }: ResignSheetProps): JSX.Element {
  const { game, scene, names } = context;
  const alone = names.length === 1;
  // Two people at one device must say who resigns, unless just one of them is to move.
  const sole =
    scene.you ?? (scene.movers.length === 1 && scene.sight.toMove.length === 1 ? scene.movers[0] : undefined);
  const forSole =
    scene.you === undefined ? words.resignFor({ name: names[sole ?? 0] ?? '' }) : words.resignQuestion;
  const resignQuestion = sole === undefined ? words.whoResigns : forSole;
  const resignations = (sole === undefined ? [...names.keys()] : [sole]).map(
    (seat) => [sole === undefined ? (names[seat] ?? '') : label, () => controller.resign?.(seat)] as const,
  );
  return (
    <Confirm
      question={alone ? words.giveUpQuestion : resignQuestion}
      detail={alone && game.entry.targets ? words.giveUpDetail : undefined}
      actions={resignations}
      onClose={onClose}
    />
  );
}
