import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { languagesOf } from '../../../catalogue/entry.ts';
import { translate } from '../../../core/wording/translations.ts';
import { appMessages } from '../../../messages/compiled/index.ts';
import { Button } from '../../../ui/button.tsx';
import { Choice, Switch } from '../../../ui/fields.tsx';
import { remember, sound } from '../../../ui/setting.ts';
import { useApp } from '../app-context.ts';
import { language as spoken, theme } from '../settings.ts';

/** The latest choice, which wins over an earlier one whose words come later. */
let wanted: string | undefined;

function ownName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

export function Preferences(): JSX.Element {
  const { text, faults, language, catalogue } = useApp();
  const words = text.settings;
  const [chosen, setChosen] = useState(language);
  const [failed, setFailed] = useState(false);

  /** Its words come first, since offline they may not come at all. */
  async function chooseLanguage(next: string): Promise<void> {
    setChosen(next);
    wanted = next;
    const arrived = await translate(appMessages, next).catch(() => undefined);
    if (wanted !== next) return;
    if (arrived) {
      remember('language', next);
      spoken.value = next;
    } else {
      setChosen(language);
      setFailed(true);
    }
  }

  return (
    <>
      <Switch
        label={words.sound}
        value={sound.value === 'on'}
        onChange={(on) => {
          sound.value = on ? 'on' : 'off';
        }}
      />
      <Choice
        label={words.theme}
        value={theme.value}
        choices={(['auto', 'light', 'dark'] as const).map((value) => ({ value, label: words.themes[value] }))}
        onChange={(value) => {
          theme.value = value;
        }}
      />
      <Choice
        label={words.language}
        value={chosen}
        choices={languagesOf(catalogue).map((value) => ({
          value,
          label: <span lang={value}>{ownName(value)}</span>,
        }))}
        onChange={chooseLanguage}
      />
      {failed && (
        <p class="banner error" role="alert">
          {faults.checkNetwork}
          {/* Browsers remember a failed import for the life of the page. */}
          <Button label={faults.retry} onClick={() => location.reload()} />
        </p>
      )}
    </>
  );
}
