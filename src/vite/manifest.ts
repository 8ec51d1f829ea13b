/** The colour of the light theme's page, for a page that names none. */
const PAGE_COLOUR = '#f5f2eb';
const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

type Attributes = Readonly<Record<string, string | undefined>>;

function decoded(text: string): string {
  return text.replace(/&(?:#(x?\w+)|(\w+));/g, (whole, code: string | undefined, name: string) =>
    code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES[name] ?? whole),
  );
}

function uncommented(html: string): string {
  return html.replace(/<!--.*?-->/gs, '');
}

function tagsOf(html: string): Attributes[] {
  return [...html.matchAll(/<(?:link|meta)\s(?:"[^"]*"|'[^']*'|[^>"'])*>/gi)].map(([tag]) =>
    Object.fromEntries(
      [...tag.matchAll(/([\w-]+)=(?:"([^"]*)"|'([^']*)'|([^\s>]+))/g)].map(([, name = '', ...values]) => [
        name.toLowerCase(),
        decoded(values.join('')),
      ]),
    ),
  );
}

interface PageManifest {
  readonly manifest: object;
  /** What a browser would need before it offers to install the page. */
  readonly lacking: readonly string[];
}

export function hasManifest(page: string): boolean {
  return tagsOf(uncommented(page)).some(({ rel }) => rel === 'manifest');
}

/** The web app manifest that a built page's own head implies. */
export function manifestOf(page: string): PageManifest {
  const html = uncommented(page);
  const tags = tagsOf(html);
  const meta = (wanted: string): string | undefined => tags.find(({ name }) => name === wanted)?.content;
  const name = decoded(/<title>(.*?)<\/title>/is.exec(html)?.[1] ?? '').trim();
  const colour = meta('theme-color') ?? PAGE_COLOUR;
  const icons = tags.flatMap(({ rel = '', href = '', sizes = /\.svg(\?|$)/.test(href) && 'any' }) =>
    /\bicon$/.test(rel) && sizes ? [{ src: href, sizes }] : [],
  );
  return {
    manifest: {
      name,
      description: meta('description'),
      start_url: './',
      scope: './',
      display: 'standalone',
      background_color: colour,
      theme_color: colour,
      categories: ['games'],
      icons,
    },
    lacking: [
      ...(name ? [] : ['a <title>']),
      ...(icons.length > 0 ? [] : ['a <link rel="icon"> that is an SVG or has `sizes`']),
    ],
  };
}
