import type { ComponentChildren, JSX } from 'preact';
import { BackButton } from './back-button.tsx';
import { useTitle } from './title.ts';
import './page.css';

interface PageProps {
  readonly title: string;
  /** The name of the profile whose page it is. */
  readonly owner?: string;
  readonly children: ComponentChildren;
}

/** The frame of a screen that scrolls. */
export function Page({ title, owner, children }: PageProps): JSX.Element {
  useTitle(title);
  return (
    <main class="page">
      <header class="page-header">
        <BackButton />
        <h1 tabIndex={-1}>{title}</h1>
        {owner && <bdi class="tag page-owner">{owner}</bdi>}
      </header>
      {children}
    </main>
  );
}
