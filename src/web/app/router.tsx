import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import { kitText } from '../../core/wording/kit-text.ts';
import { type Language, translate } from '../../core/wording/translations.ts';
// These come with the page, so that even a failed download can be explained.
import english from '../../messages/compiled/faults.en.ts';
import { appMessages, faultsMessages } from '../../messages/compiled/index.ts';
import { type AppContext, type AppSetup, CannotOpen, CurrentApp, Redirect } from '../services/app-context.ts';
import { resumePlace, stepTo } from '../services/history.ts';
import { parseRoute } from '../services/links.ts';
import { goBack, redirect, route } from '../services/navigation.ts';
import { useShortcuts } from '../services/page/shortcuts.ts';
import { language } from '../services/settings.ts';
import { useBarColour } from './bar-colour.ts';
import { Fault } from './fault.tsx';
import { screenNamed } from './routes.ts';

interface OpenScreen {
  readonly app: AppContext | undefined;
  readonly content: ComponentChildren;
}

async function open(setup: AppSetup, fragment: string, spoken: Language): Promise<OpenScreen> {
  const { name, path } = parseRoute(fragment);
  let app: AppContext | undefined;
  try {
    const [text, faults, kit] = await Promise.all([
      translate(appMessages, spoken),
      translate(faultsMessages, spoken),
      translate(kitText, spoken),
    ]);
    app = { ...setup, path, language: spoken, text, faults, kit };
    const load = await screenNamed(name);
    if (!load) throw new CannotOpen(faults.noSuchPage);
    return { app, content: await (await load())(app) };
  } catch (fault) {
    return { app, content: <Fault fault={fault} faults={app?.faults ?? english} whileLoading /> };
  }
}

let openings = 0;

/** Shows the screen that the address names. */
export function Router({ setup }: { readonly setup: AppSetup }): JSX.Element {
  const [opened, setOpened] = useState<OpenScreen & { readonly number: number }>();
  const [loading, setLoading] = useState(true);
  useShortcuts({ Escape: goBack });
  useBarColour();

  useLayoutEffect(() => {
    const number = ++openings;
    setLoading(true);
    void open(setup, route.value.fragment, language.value).then((next) => {
      if (number !== openings) return;
      if (next.content instanceof Redirect) return redirect(next.content.link);
      stepTo(route.value.fragment);
      setOpened({ ...next, number });
      setLoading(false);
    });
  }, [route.value, language.value]);

  return (
    <>
      {loading && <div class="loading-bar" />}
      {opened && <Guarded key={opened.number} {...opened} />}
    </>
  );
}

/** A fault in one screen stays in that screen. */
function Guarded({ app, content }: OpenScreen): JSX.Element {
  const [fault] = useErrorBoundary();
  useLayoutEffect(resumePlace, []);
  useEffect(() => {
    if (document.activeElement === document.body)
      document.querySelector('h1')?.focus({ preventScroll: true });
  }, []);
  return (
    <CurrentApp.Provider value={app}>
      {fault ? <Fault fault={fault} faults={app?.faults ?? english} /> : content}
    </CurrentApp.Provider>
  );
}
