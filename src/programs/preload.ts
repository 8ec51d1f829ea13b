/** By address. A style that failed is forgotten, so that it can be tried again. */
const asked = new Map<string, Promise<unknown>>();

async function fetchAhead(href: string): Promise<void> {
  if ([...document.querySelectorAll('link')].some((link) => link.href === href)) return;
  const link = Object.assign(document.createElement('link'), { href, crossOrigin: '' });
  const isStyle = href.endsWith('.css');
  // Safari 16 has no `modulepreload`.
  const forScript = link.relList.supports('modulepreload') ? 'modulepreload' : 'preload';
  document.head.append(
    Object.assign(link, isStyle ? { rel: 'stylesheet' } : { rel: forScript, as: 'script' }),
  );
  if (!isStyle) return;
  await new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      asked.delete(href);
      link.remove();
      reject(new Error(`Failed to fetch ${href}`));
    };
  });
}

/** The build wraps each `import()` in this, with the files that it needs. They are fetched side by side. */
export async function __vitePreload<Module>(
  load: () => Promise<Module>,
  files: readonly string[] = [],
): Promise<Module> {
  await Promise.all(
    files.map((file) => {
      const { href } = new URL(file, import.meta.url);
      if (!asked.has(href)) asked.set(href, fetchAhead(href));
      return asked.get(href);
    }),
  );
  return load();
}
