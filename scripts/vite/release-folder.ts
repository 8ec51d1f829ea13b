import { createHash } from 'node:crypto';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** Stands for the folder until its digest is known. */
const UNNAMED = 'assets/release/';

/**
 * Puts script and style in one folder that is named by their digest, in place of a digest in each file's name.
 * The hall names over a hundred files, and digests do not compress. Little caching is lost: the files
 * import each other in a circle, so a change to one changed the names of nearly all.
 */
export function releaseFolder(): Plugin {
  return {
    name: 'gridhall:release-folder',
    apply: 'build',
    config: () => ({
      build: {
        rolldownOptions: {
          output: {
            entryFileNames: `${UNNAMED}[name].js`,
            chunkFileNames: `${UNNAMED}[name].js`,
            // The font and the kernels seldom change, so they outlast a release.
            assetFileNames: ({ names }) =>
              names[0]?.endsWith('.css') ? `${UNNAMED}[name].css` : 'assets/[name]-[hash][extname]',
          },
        },
      },
    }),
    writeBundle({ dir = '' }, bundle) {
      const digest = createHash('sha256');
      for (const name of Object.keys(bundle).sort())
        digest.update(name).update(readFileSync(join(dir, name)));
      const named = `assets/${digest.digest('hex').slice(0, 12)}/`;
      renameSync(join(dir, UNNAMED), join(dir, named));
      const page = join(dir, 'index.html');
      writeFileSync(page, readFileSync(page, 'utf8').replaceAll(UNNAMED, named));
    },
  };
}
