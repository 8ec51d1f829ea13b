import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { prefersReducedMotion } from '../../../ui/motion.ts';

const PAGE_MS = 7000;
/** So that a line which a page cuts through is whole on the next. */
const PAGE_SHARE = 0.8;

/** A card whose content, if it is too long, turns its own pages. */
export function SelfScrolling({
  title,
  note,
  children,
}: {
  readonly title: string;
  readonly note?: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const timer = setInterval(() => {
      const { scrollTop = 0, clientHeight = 0, scrollHeight = 0 } = box.current ?? {};
      const isAtEnd = scrollTop + clientHeight >= scrollHeight - 1;
      box.current?.scrollTo({
        top: isAtEnd ? 0 : scrollTop + PAGE_SHARE * clientHeight,
        behavior: prefersReducedMotion() ? 'instant' : 'smooth',
      });
    }, PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <section class="card self-scrolling">
      <header>
        <h2>{title}</h2>
        {note && <p class="soft">{note}</p>}
      </header>
      <div ref={box}>{children}</div>
    </section>
  );
}
