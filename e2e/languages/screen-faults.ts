import type { Page } from 'playwright-core';

/** Latin letters that belong in any language: the product, and the names of file formats. */
const NAMES = /Gridhall|https?:\S+|\.?\b(?:GGF|SGF|PGN|JSON|WTHOR|jsonl|ggf|sgf|pgn|txt)\b/g;

/** Words in Latin letters that are shown or spoken. `known` are those that the test itself has brought. */
export async function untranslated(page: Page, known: readonly string[] = []): Promise<string[]> {
  const texts = await page.evaluate(() => {
    const spoken = ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'];
    const elements = [...document.body.querySelectorAll('*')].filter(
      (element) => !element.closest('script, style, noscript, textarea, code, .stalled, #app [lang]'),
    );
    return [
      document.title,
      ...elements.flatMap((element) => [
        ...spoken.flatMap((name) => element.getAttribute(name) ?? []),
        ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
      ]),
    ];
  });
  const isEnglish = (text: string): boolean =>
    /[a-z]{2}/i.test(known.reduce((rest, word) => rest.replaceAll(word, ''), text.replace(NAMES, '')));
  return [...new Set(texts.filter(isEnglish))].map((text) => `untranslated: ${text}`);
}

/** Text that is cut short, leaves its box or breaks within a word, anything that scrolls sideways, and boards that are mirrored. */
export function misplaced(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const found = new Set<string>();
    const nameOf = (element: Element): string => element.closest('[class]')?.getAttribute('class') ?? 'page';

    const isSpokenOnly = (element: Element | null): boolean =>
      element !== null &&
      (getComputedStyle(element).clipPath === 'inset(50%)' || isSpokenOnly(element.parentElement));

    function boxLeft(text: Text, parent: Element): Element | undefined {
      const range = document.createRange();
      range.selectNode(text);
      let { left, right, top, bottom } = range.getBoundingClientRect();
      // A tight line height lets letters stand a little above and below their line.
      const slack = Number.parseFloat(getComputedStyle(parent).fontSize) / 3;
      let floats = false;
      let leftBox: Element | undefined;
      for (let box: Element | null = parent; box && right > left; box = box.parentElement) {
        const { display, overflowX, overflowY, position, margin } = getComputedStyle(box);
        if (display === 'inline' || display === 'contents') continue;
        const edge = box.getBoundingClientRect();
        // Where room is short, the status line drops whole events, which the move list still has.
        if (box.matches('.status .soft') && top > edge.bottom - slack) return undefined;
        if (/auto|scroll/.test(overflowY)) ({ top, bottom } = edge);
        const across = Math.max(edge.left - left, right - edge.right);
        const down = Math.max(edge.top - top, bottom - edge.bottom);
        if ((across > 1 || down > slack) && (!floats || overflowX !== 'visible')) leftBox ??= box;
        if (position === 'fixed') break;
        // It leaves its parent on purpose, which is no fault unless it is cut there.
        floats ||= position === 'absolute' || margin.includes('-');
      }
      return leftBox;
    }

    /** Han and kana may break anywhere, and so may a name, which can be too long for any line. */
    function brokenWord(text: Text, parent: Element): string | undefined {
      if (parent.closest('bdi')) return undefined;
      const range = document.createRange();
      return [...text.data.matchAll(/[\p{sc=Latin}\p{sc=Hebrew}]+/gu)].find(({ 0: word, index }) => {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
      })?.[0];
    }

    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text instanceof Text; text = texts.nextNode()) {
      const parent = text.parentElement;
      if (!text.data.trim() || !parent?.checkVisibility() || parent.closest('svg, textarea')) continue;
      if (isSpokenOnly(parent)) continue;
      const box = boxLeft(text, parent);
      if (box) found.add(`clipped by ${nameOf(box)}: ${text.data}`);
      const word = brokenWord(text, parent);
      if (word) found.add(`broken in ${nameOf(parent)}: ${word}`);
    }

    const ruler = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
    for (const field of document.querySelectorAll<HTMLInputElement>('input[placeholder]')) {
      const { fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
      ruler.font = `${fontSize} ${fontFamily}`;
      const room = field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
      if (field.checkVisibility() && ruler.measureText(field.placeholder).width > room + 1)
        found.add(`clipped by its field: ${field.placeholder}`);
    }

    for (const box of document.querySelectorAll('html, body :not(input, textarea)')) {
      const mayScroll = box.matches('html') || /auto|scroll/.test(getComputedStyle(box).overflowX);
      if (mayScroll && box.scrollWidth > box.clientWidth + 1) found.add(`scrolls sideways: ${nameOf(box)}`);
    }

    for (const row of document.querySelectorAll('[role=grid] > [role=row]:last-child')) {
      const [first, second] = [...row.children].map((cell) => cell.getBoundingClientRect());
      if (first && second && second.right <= first.left + 1 && first.width > 0) found.add('mirrored board');
    }
    return [...found];
  });
}
