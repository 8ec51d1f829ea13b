/** An id from Preact's `useId`, which begins again in every tree. */
const GENERATED_ID = /\bP\d+-\d+/g;

/** A deep copy, with what its canvases show. */
export function copyOf(original: HTMLElement): HTMLElement {
  const copy = original.cloneNode(true) as HTMLElement;
  const blanks = copy.querySelectorAll('canvas');
  for (const [index, canvas] of original.querySelectorAll('canvas').entries())
    if (canvas.width > 0 && canvas.height > 0) blanks[index]?.getContext('2d')?.drawImage(canvas, 0, 0);
  return copy;
}

/** Keeps the gradients and clips of one tree apart from those of another. */
export function renameIds(tree: HTMLElement, prefix: string): void {
  for (const element of tree.querySelectorAll<HTMLElement | SVGElement>('*')) {
    for (const { name, value } of element.attributes) {
      const renamed = value.replace(GENERATED_ID, `${prefix}-$&`);
      if (renamed === value) continue;
      // The content security policy refuses `style` as an attribute.
      if (name === 'style') element.style.cssText = renamed;
      else element.setAttribute(name, renamed);
    }
  }
}
