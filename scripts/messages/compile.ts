// Compiles each `messages/LANGUAGE.json` into typed modules in `messages/compiled`.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { flatten, type MessageTree, problemsOf } from './check.ts';
import { indexModule, sectionModule } from './emit.ts';
import { MessageFormat } from './library.ts';

interface LanguageFile {
  readonly messages: MessageTree;
  /** Set in the app's file while a language is unfinished. What it lacks is then English. */
  readonly isDraft: boolean;
}

function within<Value>(place: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw new Error(`${place}: ${(error as Error).message}`);
  }
}

function readFolder(folder: string): Map<string, LanguageFile> {
  const names = readdirSync(folder).filter((name) => name.endsWith('.json'));
  return new Map(
    names.sort().map((name) =>
      within(join(folder, name), () => {
        const language = basename(name, '.json');
        const { draft, ...messages } = JSON.parse(new TextDecoder().decode(readFileSync(join(folder, name))));
        const format = new MessageFormat(language);
        for (const [key, message] of flatten(messages)) within(key, () => format.compile(message));
        return [language, { messages, isDraft: draft === true }];
      }),
    ),
  );
}

/** `languages` are the app's files, which say what languages there are. */
function compileFolder(folder: string, languages: ReadonlyMap<string, LanguageFile>): string[] {
  const files = new Map([...readFolder(folder)].map(([language, { messages }]) => [language, messages]));
  const english = files.get('en') ?? {};
  const problems = [...new Set([...languages.keys(), ...files.keys()])].flatMap((language) => {
    const [own, app] = [files.get(language), languages.get(language)];
    const found = own
      ? problemsOf(own, english, app?.isDraft ?? false)
      : app?.isDraft
        ? []
        : ['there is no such file'];
    if (!app) found.push('the app has no file for this language');
    return found.map((problem) => `${join(folder, language)}.json: ${problem}`);
  });
  if (problems.length > 0) return problems;

  const output = join(folder, 'compiled');
  mkdirSync(output, { recursive: true });
  const modules = new Map([['index.ts', indexModule(files, english)]]);
  for (const [language, file] of files) {
    for (const [section, own] of Object.entries(file) as [string, MessageTree][]) {
      const isDraft = languages.get(language)?.isDraft ?? false;
      const code = sectionModule(section, language, {
        own,
        english: english[section] as MessageTree,
        isDraft,
      });
      modules.set(`${section}.${language}.ts`, code);
    }
  }
  for (const [name, code] of modules) writeFileSync(join(output, name), code);
  for (const name of readdirSync(output)) if (!modules.has(name)) rmSync(join(output, name));
  return [];
}

/** Compiles the messages of the app and of each game. Throws with all that is wrong in them. */
export function compileMessages(source: string): void {
  const app = join(source, 'messages');
  const games = readdirSync(join(source, 'games')).map((game) => join(source, 'games', game, 'messages'));
  const languages = readFolder(app);
  const problems = [app, ...games.filter(existsSync)].flatMap((folder) => compileFolder(folder, languages));
  if (problems.length > 0) throw new Error(problems.join('\n'));
}
