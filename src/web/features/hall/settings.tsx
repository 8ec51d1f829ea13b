import type { JSX } from 'preact';
import { useApp } from '../../services/app-context.ts';
import { Preferences } from '../../services/page/preferences.tsx';
import { Sheet } from '../../services/page/sheet.tsx';

export function Settings({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Sheet title={useApp().text.settings.title} onClose={onClose}>
      <Preferences />
    </Sheet>
  );
}
