import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';

/** A name, or a folder, that changes with the content. */
const DIGESTED = /^assets\/([0-9a-f]{12}\/|[^/]+-[\w-]{8}\.\w+$)/;
/** Hosts refuse hidden files and keep their own settings back, and one refusal undoes the whole download. */
const NOT_FETCHED = /(^|\/)\.|\.map$|^(sw\.js|_headers|_redirects|CNAME)$/;

export interface PageFile {
  readonly url: string;
  readonly revision: string | null;
}

/** All that the page in `folder` is made of. A file that was copied from `publicDir` keeps its name when it changes. */
export function precacheList(folder: string, publicDir: string): PageFile[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile())
    .map((file) => relative(folder, join(file.parentPath, file.name)).replaceAll(sep, '/'))
    .filter((name) => !NOT_FETCHED.test(name))
    .map((name) => ({
      url: name.replace(/[%#?]/g, encodeURIComponent),
      revision:
        DIGESTED.test(name) && !(publicDir && existsSync(join(publicDir, name)))
          ? null
          : createHash('sha256')
              .update(readFileSync(join(folder, name)))
              .digest('hex'),
    }));
}
