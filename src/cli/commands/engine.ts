import type { Command } from 'commander';
import { printable } from '../../core/wording/printable.ts';
import { entryNamed, millisecondsFlag } from '../io/arguments.ts';
import { BAD_USAGE, Failure } from '../io/failure.ts';
import { linesOf } from '../io/lines.ts';
import { drained } from '../io/output.ts';
import type { Installation } from './installation.ts';
import { threadsOption, withHelpers } from './threads.ts';

interface EngineFlags {
  readonly protocol: string;
  readonly ms?: number;
  readonly threads: number;
}

export function addEngine(program: Command, { catalogue, dealer }: Installation): void {
  const speakers = catalogue.filter((entry) => entry.protocols);
  program
    .command('engine')
    .description('play for another program, over standard input and output')
    .argument('<game>', speakers.map(({ game }) => game.id).join(', '))
    .requiredOption('--protocol <name>', 'the protocol to speak, such as gtp or nboard')
    .option('--ms <n>', 'milliseconds for each move', millisecondsFlag)
    .addOption(threadsOption(1))
    .action(async (game: string, { protocol, ms, threads }: EngineFlags) => {
      const entry = entryNamed(speakers, game);
      const protocols = new Map(Object.entries((await entry.protocols?.()) ?? {}));
      const serve = protocols.get(protocol)?.serve;
      if (!serve) {
        throw new Failure(
          `There is no protocol “${protocol}”. Choose from ${[...protocols.keys()].join(', ')}.`,
          BAD_USAGE,
        );
      }
      const lines = linesOf(process.stdin);
      const receive = async (): Promise<string | undefined> => {
        await drained();
        // Reading ahead ends in an error when the input is let go below.
        return (await lines.next().catch(() => undefined))?.value;
      };
      const send = (text: string): void =>
        void process.stdout.write(`${text.split('\n').map(printable).join('\n')}\n`);
      await withHelpers(dealer, threads, entry.game, (helpers) => serve({ receive, send }, { ms, helpers }));
      process.stdin.destroy();
    });
}
