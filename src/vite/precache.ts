import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';

/** A name, or a folder, that changes with the content. */
const DIGESTED = /^assets\/([0-9a-f]{12}\/|[^/]+-[\w-]{8}\.\w+$)/;
/** Hosts refuse hidden files and keep their own settings back, and one refusal undoes the whole download. */
const NOT_FETCHED = /(^|\/)\.|\.map$|^(sw\.js|_headers|_redirects|CNAME)$/;

export interface PageFile {
  readonly url: string;
  readonly revision: string | null;
  /** Only for a file that no other language needs. */
  readonly language?: string | undefined;
}

const WORDS = /\/messages\/compiled\/\w+\.([\w-]+)\.[jt]s$/;
const MANIFEST = /^manifest\.([\w-]+)\.webmanifest$/;

/** By a file's own name, the language of each that holds words alone. English stands in for the others, so it is left out. */
export function languagesOfFiles(bundle: Rolldown.OutputBundle): Map<string, string> {
  return new Map(
    Object.values(bundle).flatMap((file) => {
      const found =
        file.type === 'chunk'
          ? file.moduleIds
              .filter((id) => !id.startsWith('\0'))
              .map((id) => WORDS.exec(normalizePath(id))?.[1])
          : [MANIFEST.exec(file.fileName)?.[1]];
      const [language, ...others] = new Set(found);
      return language && language !== 'en' && others.length === 0
        ? [[basename(file.fileName), language]]
        : [];
    }),
  );
}

/** All that the page in `folder` is made of. A file that was copied from `publicDir` keeps its name when it changes. */
export function precacheList(
  folder: string,
  publicDir: string,
  languages: ReadonlyMap<string, string>,
): PageFile[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile())
    .map((file) => relative(folder, join(file.parentPath, file.name)).replaceAll(sep, '/'))
    .filter((name) => !NOT_FETCHED.test(name))
    .map((name) => ({
      url: name.replace(/[%#?]/g, encodeURIComponent),
      language: languages.get(basename(name)),
      revision:
        DIGESTED.test(name) && !(publicDir && existsSync(join(publicDir, name)))
          ? null
          : createHash('sha256')
              .update(readFileSync(join(folder, name)))
              .digest('hex'),
    }));
}
