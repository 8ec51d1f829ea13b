import type { Command } from 'commander';
import type { Storage } from '../../server/store/open.ts';
import { printRow } from '../io/output.ts';
import { contentsText, explainStoreFailure, withStorageFlags } from './storage.ts';

type BackupFlags = Storage & { readonly json?: boolean };

export function addBackup(program: Command): void {
  const add = (usage: string, description: string): Command =>
    withStorageFlags(program.command(usage).description(description)).option('--json', 'print a JSON object');

  add('backup <file>', 'copy the online matches and clubs to a new file, even while serving').action(
    async (file: string, flags: BackupFlags) => {
      const { backUp } = await import('../../server/store/backup.ts');
      const copied = await backUp(flags, file).catch(explainStoreFailure);
      printRow(flags.json, { file, ...copied }, `Saved ${contentsText(copied)} to ${file}`);
    },
  );

  add('restore <file>', 'load a backup into an empty data folder or database').action(
    async (file: string, flags: BackupFlags) => {
      const { restore } = await import('../../server/store/backup.ts');
      const copied = await restore(file, flags).catch(explainStoreFailure);
      printRow(flags.json, { file, ...copied }, `Restored ${contentsText(copied)} from ${file}`);
    },
  );
}
