import { type Command, Option } from 'commander';
import { wholeNumberFlag } from './arguments.ts';
import { Failure } from './failure.ts';
import type { Installation } from './program.ts';

interface ServeFlags {
  readonly port: number;
  readonly host: string;
  readonly data: string;
}

export function addServe(program: Command, installation: Installation): void {
  program
    .command('serve', { isDefault: true })
    .description('serve the app and online play')
    .addOption(
      new Option('--port <n>', 'the port, or 0 for any free one')
        .env('PORT')
        .default(4743)
        .argParser(wholeNumberFlag(0, 65_535)),
    )
    .addOption(new Option('--host <address>', 'the address to listen on').env('HOST').default('127.0.0.1'))
    .option('--data <folder>', 'where matches are kept', 'gridhall-data')
    .action(async (flags: ServeFlags) => {
      const { startServer } = await import('../server/server.ts');
      const server = await startServer({ ...installation, ...flags }).catch(
        (error: NodeJS.ErrnoException) => {
          if (error.code !== 'EADDRINUSE') throw error;
          throw new Failure(`Port ${flags.port} is in use. Choose another with --port.`);
        },
      );
      const others = server.networkUrls.join(' or ');
      process.stdout.write(`Gridhall is at ${server.url}\n`);
      process.stdout.write(
        others
          ? `Other devices on your network can open ${others}\n`
          : 'Only this computer can reach it. To let in your local network, add --host 0.0.0.0\n',
      );
    });
}
