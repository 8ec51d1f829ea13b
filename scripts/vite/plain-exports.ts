import type { Plugin, Rolldown } from 'vite';

const EXPORTS = /\bexport\{([^}]+)\};?\s*$/;

type Pair = readonly [from: string, to: string];

function pairsOf(list: string): Pair[] {
  return list.split(',').map((item) => {
    const [from = '', to = from] = item.split(' as ');
    return [from, to];
  });
}

function listOf(pairs: readonly Pair[]): string {
  return pairs.map(([from, to]) => (from === to ? from : `${from} as ${to}`)).join();
}

function dropAliases(chunk: Rolldown.OutputChunk, chunks: readonly Rolldown.OutputChunk[]): void {
  const file = `\\./${chunk.name}\\.js`;
  const imports = new RegExp(`(?<=\\bimport\\{)[^}]+(?=\\}from"${file}")`, 'g');
  // `import()` picks its module out of a shared chunk by the alias, so those stay.
  const picks = new RegExp(`(?<=${file}\`\\)\\.then\\([\\w$]+=>[\\w$]+\\.)[\\w$]+`, 'g');
  const picked = new Set(chunks.flatMap(({ code }) => code.match(picks) ?? []));

  const exported = pairsOf(EXPORTS.exec(chunk.code)?.[1] ?? '');
  const names = new Map(
    exported.map(([own, alias]) => [alias, picked.has(alias) ? alias : picked.has(own) ? `${own}$$` : own]),
  );
  const renamed = (alias: string): string => {
    const name = names.get(alias);
    if (!name) throw new Error(`${chunk.fileName} does not end by exporting ${alias}`);
    return name;
  };
  const list = listOf(exported.map(([own, alias]) => [own, renamed(alias)]));
  chunk.code = chunk.code.replace(EXPORTS, () => `export{${list}};`);
  for (const other of chunks)
    other.code = other.code.replace(imports, (found) =>
      listOf(pairsOf(found).map(([alias, own]) => [renamed(alias), own])),
    );
}

/**
 * Turns `export{a as b}` into `export{a}` in the shared chunks that are named. The bundler and the minifier each
 * make up short names of their own, and hundreds of such pairs do not compress.
 */
export function plainExports(shared: readonly string[]): Plugin {
  return {
    name: 'gridhall:plain-exports',
    apply: 'build',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        for (const chunk of chunks) if (shared.includes(chunk.name)) dropAliases(chunk, chunks);
      },
    },
  };
}
