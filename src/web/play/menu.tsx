import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { announce } from '../../ui/announcer.tsx';
import { Button } from '../../ui/button.tsx';
import type { IconName } from '../../ui/icon.tsx';
import { sound } from '../../ui/setting.ts';
import { useShortcuts } from '../services/page/shortcuts.ts';
import { notify } from '../services/page/toast.tsx';
import type { ScreenKey } from './help.tsx';
import { useSheets } from './use-sheets.ts';
import { type PlayContext, positionInWords } from './wording.ts';

/** A line of the menu, which opens a sheet of its own. */
export interface MenuItem {
  readonly label: string;
  readonly icon: IconName;
  content(): ComponentChildren;
}

export interface MenuProps {
  readonly context: PlayContext;
  readonly items?: readonly MenuItem[] | undefined;
  readonly keys?: readonly ScreenKey[];
  /** The position must not be told now, as behind a curtain. */
  readonly covered?: boolean;
}

/** The menu's button, its sheets, and the keys that work beside any board. */
export function Menu(props: MenuProps): JSX.Element {
  const { context, covered } = props;
  const { words } = context.game;
  const [open, setOpen] = useState<string>();
  const sheets = useSheets();
  const position = covered ? undefined : (): string => positionInWords(context);

  useShortcuts({
    '?': () => setOpen(words.keys),
    p: position && (() => announce(position())),
    m() {
      sound.value = sound.value === 'on' ? 'off' : 'on';
      notify(sound.value === 'on' ? words.soundOn : words.soundOff);
    },
  });

  return (
    <>
      <Button icon="more" iconOnly look="quiet" label={words.menu} onClick={() => setOpen(words.menu)} />
      {sheets && open && <sheets.MenuSheet {...props} open={open} position={position} onOpen={setOpen} />}
    </>
  );
}
