import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { GamePicture, type Thumbnail } from '../../services/page/thumbnail.tsx';

/** About a screenful. */
const DRAWN_AT_ONCE = 9;

interface RowPictureProps {
  readonly thumbnail: Thumbnail;
  readonly index: number;
}

/** A picture has a hundred shapes or more, so the lower rows of a list draw theirs as they come into view. */
export function RowPicture({ thumbnail, index }: RowPictureProps): JSX.Element {
  const [isSeen, setSeen] = useState(index < DRAWN_AT_ONCE);
  const blank = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setSeen(true),
    );
    if (blank.current) observer.observe(blank.current);
    return () => observer.disconnect();
  }, [isSeen]);
  return isSeen ? <GamePicture thumbnail={thumbnail} /> : <span class="game-picture" ref={blank} />;
}
