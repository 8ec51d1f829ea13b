/** What a folder may import: folders of `src`, packages (`npm:`) and Node's modules (`node:`). */
type Allowed = readonly string[];

const KIT: Allowed = ['core/**', 'messages/compiled'];
const PREACT: Allowed = ['npm:preact', 'npm:@preact/signals'];
const GAME_PARTS = '{bots,coach,formats,kernel,messages,odds,openings,protocols,puzzle,search,solver,text}';
const SERVICES: Allowed = [...KIT, ...PREACT, 'catalogue', 'clubs', 'online', 'ui/**', 'npm:valibot'];
const SERVER: Allowed = [...KIT, 'catalogue', 'clubs', 'online', 'node:*', 'npm:pino', 'npm:valibot'];
const TERMINAL: Allowed = [...KIT, 'catalogue', 'online', 'node:*', 'npm:commander', 'npm:valibot'];

/**
 * Every folder of `src`, and each file of `games`, with all that it may import beside its own files.
 * `*` stands for one game or feature, the same on both sides. `/**` takes in the folders below, and `type:` allows types alone.
 */
export const layers: Readonly<Record<string, Allowed>> = {
  'core/rules': ['npm:valibot'],
  'core/match': ['core/rules', 'npm:valibot', 'npm:@noble/*'],
  'core/workers': [],
  'core/rating': [],
  'core/bots': ['core/{rules,match}'],
  'core/puzzles': ['core/{rules,match,bots}'],
  'core/files': ['core/{rules,match}', 'npm:encoding-japanese', 'npm:@exodus/bytes'],
  'core/wording': ['core/{rules,match,files}', 'messages/compiled'],
  'core/coach': ['core/{rules,match,bots,wording}', 'type:core/files', 'type:messages/compiled'],

  'ui/**': [...KIT, ...PREACT],
  catalogue: [...KIT, 'type:ui', 'type:npm:preact'],
  clubs: ['core/**', 'npm:edmonds-blossom-fixed'],
  online: [...KIT, 'clubs', 'npm:valibot'],
  testing: ['core/**'],

  'games/catalogue.ts': ['catalogue', 'games'],
  'games/*.ts': ['catalogue', 'core/bots', 'games/*/**'],
  'games/*': ['core/rules', 'npm:valibot'],
  'games/*/screen': [...KIT, ...PREACT, 'ui/**', 'games/*/**'],
  [`games/*/${GAME_PARTS}/**`]: [...KIT, 'games/*', `games/*/${GAME_PARTS}/**`, 'npm:valibot'],

  'web/services/**': [...SERVICES, 'npm:{idb,uqr}', 'npm:@noble/*'],
  'web/play': [...SERVICES, 'web/services/**'],
  'web/features/*': [...SERVICES, 'web/services/**', 'web/play', 'npm:{ts-fsrs,csv-parse}'],
  'web/app': [...SERVICES, 'web/**'],

  'server/store': ['node:*', 'npm:{kysely,libsql,pg,pino}'],
  'server/referee': [...KIT, 'online', 'node:crypto'],
  'server/dealing': SERVER,
  'server/live': [...SERVER, 'server/{store,referee,dealing}'],
  'server/clubs': [...SERVER, 'server/{store,referee,dealing,live}', 'npm:{csv-stringify,obscenity}'],
  'server/transport': [
    ...SERVER,
    'server/{live,referee,clubs}',
    'npm:{hono,@hono/node-server,ws,ipaddr.js,raw-body}',
  ],
  server: [...SERVER, 'server/**', 'npm:{hono,@hono/node-server}'],

  'cli/io': TERMINAL,
  'cli/bots': [...TERMINAL, 'cli/io'],
  'cli/{arena,play}': [...TERMINAL, 'cli/{io,bots}', 'npm:ws'],
  'cli/rating': [...TERMINAL, 'cli/{io,bots,arena}'],
  'cli/commands': [...TERMINAL, 'cli/{io,bots,arena,play,rating}', 'server/**'],
  cli: [...TERMINAL, 'cli/**'],

  vite: ['web/app', 'node:*', 'npm:vite'],

  api: [...KIT, '{catalogue,testing,server,cli,vite}', '{ui,games,web}/**', 'type:npm:{preact,vite}'],
  programs: ['games', 'web/**', 'server/dealing', 'cli', 'node:*', 'npm:workbox-precaching'],
};
