import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { printRow, quoted } from '../io/output.ts';

export function addNew(program: Command): void {
  program
    .command('new <folder>')
    .description('start a project with a game of your own')
    .addOption(new Option('--example <name>', 'start from a worked example').choices(['draughts', 'hex']))
    .option('--json', 'print a JSON object')
    .action(
      async (folder: string, { json, example }: { readonly json?: boolean; readonly example?: string }) => {
        const { scaffold } = await import('./scaffold.ts');
        scaffold(folder, example);
        const lines = [
          `Made a game in ${folder}. Its rules are in ${join(folder, 'src', 'rules.ts')}. To play it:`,
          '',
          `  cd ${quoted(folder.startsWith('-') ? `./${folder}` : folder)}`,
          '  npm install',
          '  npm start',
        ];
        for (const line of json ? [''] : lines) printRow(json, { folder }, line);
      },
    );
}
