import type { JSX } from 'preact';
import { translate } from '../../core/wording/translations.ts';
import { type ResigningMessages, resigningMessages } from '../../messages/compiled/index.ts';
import { Button } from '../../ui/button.tsx';
import { links } from '../services/links.ts';
import { Preferences } from '../services/page/preferences.tsx';
import { Sheet } from '../services/page/sheet.tsx';
import { language } from '../services/settings.ts';
import { Demonstration, Keys, Rules } from './help.tsx';
import type { MenuItem, MenuProps } from './menu.tsx';
import { MoveList } from './move-list.tsx';
import { OpeningName } from './opening-name.tsx';
import { ResignSheet } from './resign-sheet.tsx';

export interface Sheets {
  readonly Sheet: typeof Sheet;
  readonly MenuSheet: typeof MenuSheet;
  readonly MoveList: typeof MoveList;
  readonly ResignSheet: typeof ResignSheet;
  readonly resigning: ResigningMessages;
}

export async function loadSheets(): Promise<Sheets> {
  return {
    Sheet,
    MenuSheet,
    MoveList,
    ResignSheet,
    resigning: await translate(resigningMessages, language.peek()),
  };
}

interface MenuSheetProps extends MenuProps {
  /** The label of the line that is open, or of the menu itself. */
  readonly open: string;
  readonly position: (() => string) | undefined;
  onOpen(label: string | undefined): void;
}

/** The open menu, or the sheet of one of its lines. */
function MenuSheet({ context, items = [], keys = [], open, position, onOpen }: MenuSheetProps): JSX.Element {
  const { game, options } = context;
  const { words } = game;
  const close = (): void => onOpen(undefined);
  const all: MenuItem[] = [
    ...items,
    {
      label: words.howToPlay,
      icon: 'help',
      content: () => (
        <>
          <Demonstration game={game} />
          <Rules game={game} options={options} />
        </>
      ),
    },
    { label: words.keys, icon: 'keyboard', content: () => <Keys game={game} also={keys} /> },
    { label: words.readPosition, icon: 'eye', content: () => <p>{position?.()}</p> },
  ];
  const opened = all.find((item) => item.label === open);

  return (
    <>
      {open === words.menu && (
        <Sheet title={game.text.title} onClose={close}>
          <OpeningName context={context} />
          <div class="menu">
            <Button look="quiet" icon="plus" label={words.newGame} href={links.intro(game.entry.game.id)} />
            {all.map(({ label, icon }) => (
              <Button key={label} look="quiet" icon={icon} label={label} onClick={() => onOpen(label)} />
            ))}
          </div>
          <Preferences />
        </Sheet>
      )}
      {opened && (
        <Sheet title={opened.label} onClose={close}>
          {opened.content()}
        </Sheet>
      )}
    </>
  );
}
