import type { EngineProtocols } from '../../../core/bots/engine-protocol.ts';
import { botWith, settings } from '../bots/ladder.ts';
import { loadEngine } from '../kernel/engine.ts';
import type { Reversi } from '../rules.ts';
import { driveGtp } from './gtp-driver.ts';
import { serveGtp } from './gtp-server.ts';
import { driveNboard } from './nboard-driver.ts';
import { serveNboard } from './nboard-server.ts';

export const protocols: EngineProtocols<Reversi> = {
  gtp: {
    serve: async (channel, { ms }) => serveGtp(channel, await botWith(settings.expert), ms),
    drive: driveGtp,
  },
  nboard: {
    serve: async (channel, { ms }) => serveNboard(channel, await loadEngine(), ms),
    drive: driveNboard,
  },
};
