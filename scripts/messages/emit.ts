import { type MessageTree, parametersOf } from './check.ts';
import { compileModule, MessageFormat } from './library.ts';

const HEADER = '// Compiled from the JSON files in the folder above. Edit those.\n';

const typeName = (section: string): string => `${section.charAt(0).toUpperCase()}${section.slice(1)}Messages`;

/** The type of one message, or of a group, that suits every language's version of it. */
function typeOf(versions: readonly (string | MessageTree)[]): string {
  const [english = ''] = versions;
  if (typeof english !== 'string') {
    const fields = Object.keys(english).map((key) => {
      const type = typeOf(versions.flatMap((version) => (version as MessageTree)[key] ?? []));
      return `readonly ${JSON.stringify(key)}: ${type};`;
    });
    return `{\n${fields.join('\n')}\n}`;
  }
  const uses = versions.map((version) => parametersOf(version as string));
  const fields = [...parametersOf(english)].map(([name, { cases, isShown }]) => {
    if (uses.some((use) => use.get(name)?.isNumber)) return `${name}: number`;
    return `${name}: string | ${cases.size > 0 && !isShown ? 'boolean' : 'number'}`;
  });
  return fields.length === 0 ? 'string' : `(values: { ${fields.join('; ')} }) => string`;
}

const MESSAGES_OF =
  'const messagesOf = <Messages>(module: { default: Messages }): Messages => module.default;';

/** The types of a folder's sections, and for each the way to load it in every language. */
export function indexModule(files: ReadonlyMap<string, MessageTree>, english: MessageTree): string {
  const sections = Object.keys(english).map((section) => {
    const having = [...files].filter(([, file]) => file[section]);
    const loaders = having.map(
      ([language]) => `'${language}': () => import('./${section}.${language}.ts').then(messagesOf),`,
    );
    const type = typeOf([english, ...files.values()].flatMap((file) => file[section] ?? []));
    return `export type ${typeName(section)} = ${type};
export const ${section}Messages = {\n${loaders.join('\n')}\n};`;
  });
  const languages = `export const languages: readonly string[] = ${JSON.stringify([...files.keys()])};`;
  return `${HEADER}${[languages, MESSAGES_OF, ...sections].join('\n\n')}\n`;
}

/** Code takes some groups as lists, so their order must not depend on the translator. */
function inOrderOf(english: MessageTree, own: MessageTree): MessageTree {
  return Object.fromEntries(
    Object.entries(english).flatMap(([key, model]) => {
      const value = own[key];
      if (value === undefined) return [];
      return [[key, typeof model === 'string' ? value : inOrderOf(model, value as MessageTree)]];
    }),
  );
}

const OVER_ENGLISH = `const over = (english, own) => Object.fromEntries(Object.entries(english).map(([key, model]) =>
  [key, typeof model === 'object' ? over(model, own?.[key]) : (own?.[key] ?? model)]));`;

/** One section in one language. A message without parameters is a plain string. */
export function sectionModule(
  section: string,
  language: string,
  messages: { readonly own: MessageTree; readonly english: MessageTree; readonly isDraft: boolean },
): string {
  const code = compileModule(new MessageFormat(language), inOrderOf(messages.english, messages.own));
  const [imports, tree = ''] = code.split(/^export default /m);
  const own = tree.replace(/^(\s*\S+: )\(\) => /gm, '$1');
  const fallback = `import english from './${section}.en.ts';\n${OVER_ENGLISH}\n`;
  // The library writes untyped JavaScript. check.ts has checked its parameters, and callers see the type in index.ts.
  return `${HEADER}// @ts-nocheck
import type { ${typeName(section)} } from './index.ts';
${imports}${messages.isDraft ? fallback : ''}
const messages: ${typeName(section)} = ${messages.isDraft ? `over(english, ${own})` : own};
export default messages;
`;
}
