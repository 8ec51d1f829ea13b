import { readFileSync } from 'node:fs';

/** The files that a page of the manual builds: the blocks with the same `title`, joined in their order. */
export function filesOf(page: string): Record<string, string> {
  const files = {};
  const blocks = readFileSync(`docs/${page}.md`, 'utf8').matchAll(
    /^```(\w+)(?: title="(.+)")?\n([\s\S]*?)^```$/gm,
  );
  for (const [, language, name, code] of blocks) {
    if (name) files[name] = files[name] ? `${files[name]}\n${code}` : code;
    else if (/^(tsx?|js|css)$/.test(language))
      throw new Error(`${page} has code that belongs to no file:\n${code}`);
  }
  return files;
}

/** The line of a page that starts with these words. */
export function lineOf(page: string, start: string): string {
  const lines = readFileSync(`docs/${page}.md`, 'utf8').split('\n');
  const found = lines.find((line) => line.startsWith(start));
  if (!found) throw new Error(`${page} has no line that starts with ${start}`);
  return found;
}
