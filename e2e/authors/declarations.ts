import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseSync } from 'vite';

export interface Declaration {
  readonly file: string;
  readonly name: string;
  /** Without comments, so that only a change of shape shows. */
  readonly text: string;
  readonly documented: boolean;
  /** The names that its types mention; `./file.js#Name` for an inline import. */
  readonly mentions: readonly string[];
}

interface Link {
  readonly file: string;
  readonly name: string;
  readonly documented: boolean;
}

/** The top-level names of a declaration file: its own, and those that lead to another file of the package. */
interface Scope {
  readonly names: Map<string, Declaration | Link>;
  readonly exported: string[];
}

const scopes = new Map<string, Scope>();

function scopeOf(file: string): Scope {
  const known = scopes.get(file);
  if (known) return known;
  const source = readFileSync(file, 'utf8');
  const { program, errors } = parseSync(file, source);
  if (errors.length > 0) throw new Error(`${file}: ${errors[0].message}`);
  const scope: Scope = { names: new Map(), exported: [] };
  const documented = (node) => source.slice(0, node.start).trimEnd().endsWith('*/');
  for (const statement of program.body) {
    if (/^Export(All|Default)/.test(statement.type)) throw new Error(`${file}: name each export`);
    const node = statement.declaration ?? statement;
    const name = (node.declarations?.[0] ?? node).id?.name;
    if (name) {
      const text = withoutComments(source.slice(node.start, node.end));
      scope.names.set(name, {
        file,
        name,
        text,
        documented: documented(statement),
        mentions: mentionsOf(node),
      });
      if (statement.declaration) scope.exported.push(name);
    }
    if (!statement.source?.value.startsWith('.')) continue;
    const target = declarationsAt(statement.source.value, file);
    for (const specifier of statement.specifiers) {
      const { exported, imported, local } = specifier;
      const link = { file: target, name: (imported ?? local).name, documented: documented(specifier) };
      scope.names.set((exported ?? local).name, link);
      if (exported) scope.exported.push(exported.name);
    }
  }
  scopes.set(file, scope);
  return scope;
}

function declarationsAt(path: string, importer: string): string {
  return join(dirname(importer), path.replace(/\.js$/, '.d.ts'));
}

function withoutComments(text: string): string {
  return text
    .replace(/\/\*[\s\S]*?\*\//g, '')
    .replace(/^declare /, '')
    .split(/\r?\n/)
    .filter((line) => !/^\s*$|^\s*private (?!constructor)/.test(line))
    .join('\n');
}

function mentionsOf(node): string[] {
  if (typeof node !== 'object' || node === null) return [];
  if (node.type === 'TSImportType') return [`${node.source.value}#${node.qualifier.name}`];
  const own = (node.typeName ?? node.exprName ?? node.superClass ?? node.expression)?.name;
  return [...(own ? [own] : []), ...Object.values(node).flatMap(mentionsOf)];
}

/** Undefined for a type parameter, a global or another package's type. */
function resolve(file: string, name: string): Declaration | undefined {
  const [path, imported] = name.split('#');
  if (imported && path.startsWith('.')) return resolve(declarationsAt(path, file), imported);
  const found = scopeOf(file).names.get(name);
  if (!found || 'text' in found) return found;
  const declaration = resolve(found.file, found.name);
  return declaration && found.documented ? Object.assign(declaration, { documented: true }) : declaration;
}

/** What a declaration file exports, by the exported name. */
export function exportsOf(file: string): Map<string, Declaration> {
  return new Map(
    scopeOf(file)
      .exported.toSorted()
      .map((name) => [name, resolve(file, name)]),
  );
}

/** The declarations that these mention, however indirectly, and that are not among them. */
export function mentionedBy(declarations: readonly Declaration[]): Declaration[] {
  const reached = new Set(declarations);
  for (const { file, mentions } of reached) {
    for (const declaration of mentions.flatMap((name) => resolve(file, name) ?? [])) reached.add(declaration);
  }
  return [...reached].filter((declaration) => !declarations.includes(declaration));
}
