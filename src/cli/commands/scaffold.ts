import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { blame, Failure } from '../io/failure.ts';

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly files: readonly string[];
  readonly engines: object;
  readonly dependencies: Readonly<Record<string, string>>;
  readonly devDependencies: Readonly<Record<string, string>>;
}

const TOOLS = ['@types/node', 'tsx', 'typescript', 'vite', 'vitest'];
/** A folder that holds only these counts as empty. */
const BYSTANDERS = ['.git', '.DS_Store'];

const require = createRequire(import.meta.url);
const manifestFile = require.resolve('gridhall/package.json');
const packageRoot = dirname(manifestFile);
const gridhall: Manifest = require(manifestFile);

/** Makes a project in a new or empty folder. Nothing is written there until the whole of it is ready. */
export function scaffold(folder: string, example?: string): void {
  let workshop: string | undefined;
  try {
    demandEmpty(folder);
    workshop = fs.mkdtempSync(join(tmpdir(), 'gridhall-new-'));
    const project = join(workshop, 'project');
    fs.cpSync(join(packageRoot, 'templates', 'game'), project, { recursive: true });
    if (example) layExample(project, example);
    // npm would leave a file called .gitignore out of the package.
    fs.renameSync(join(project, 'gitignore'), join(project, '.gitignore'));
    const tarball = packGridhall(join(workshop, 'gridhall'));
    const vendored = `vendor/${basename(tarball)}`;
    fs.cpSync(tarball, join(project, vendored));
    writeJson(join(project, 'package.json'), manifestOf(folder, vendored));
    fs.cpSync(project, folder, { recursive: true, force: false });
  } catch (error) {
    throw error instanceof Failure ? error : blame(folder, error);
  } finally {
    if (workshop) fs.rmSync(workshop, { recursive: true, force: true });
  }
}

/** An example's files take the place of the starter's own, and its name that of the starter's game. */
function layExample(project: string, example: string): void {
  fs.cpSync(join(packageRoot, 'templates', example), project, { recursive: true });
  const title = example.charAt(0).toUpperCase() + example.slice(1);
  for (const file of ['README.md', 'index.html'].map((name) => join(project, name))) {
    const text = fs.readFileSync(file, 'utf8');
    fs.writeFileSync(
      file,
      text.replaceAll('noughts-and-crosses', example).replace('>Gridhall<', `>${title}<`),
    );
  }
}

function demandEmpty(folder: string): void {
  if (folder === '') throw new Failure('Name a folder for the project.');
  if (!fs.existsSync(folder)) return;
  if (!fs.statSync(folder).isDirectory()) throw new Failure(`${folder}: This is a file. Name a new folder.`);
  if (fs.readdirSync(folder).every((name) => BYSTANDERS.includes(name))) return;
  throw new Failure(`${folder}: This folder is not empty. Name a new one.`);
}

/** A tarball of the running Gridhall. With it a project needs no published release, and can be moved. */
function packGridhall(copy: string): string {
  for (const part of [...gridhall.files, 'LICENSE']) {
    fs.cpSync(join(packageRoot, part), join(copy, part), { recursive: true });
  }
  // The copy is built already, and some versions of npm run `prepare` whatever they are told.
  writeJson(join(copy, 'package.json'), { ...gridhall, scripts: {} });
  const { status, stderr } = spawnSync('npm pack --loglevel=error --no-update-notifier --dry-run=false', {
    cwd: copy,
    shell: true,
    encoding: 'utf8',
  });
  if (status !== 0) throw new Failure(`npm is needed to pack Gridhall, and it failed: ${stderr.trim()}`);
  return join(copy, `${gridhall.name}-${gridhall.version}.tgz`);
}

function manifestOf(folder: string, tarball: string): object {
  const words = basename(resolve(folder)).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const name = words.match(/[a-z0-9]+/g)?.join('-');
  return {
    name: name && name !== gridhall.name ? name : 'my-game',
    private: true,
    type: 'module',
    engines: gridhall.engines,
    scripts: {
      start: 'vite build --logLevel warn && node --import tsx src/cli.ts serve',
      dev: 'vite',
      test: 'tsc && vitest run',
      gridhall: 'node --import tsx src/cli.ts',
    },
    // Gridhall's own range, so that npm installs one Preact for both.
    dependencies: { gridhall: `file:${tarball}`, preact: gridhall.dependencies.preact },
    devDependencies: Object.fromEntries(TOOLS.map((tool) => [tool, gridhall.devDependencies[tool]])),
  };
}

function writeJson(file: string, data: object): void {
  fs.writeFileSync(file, `${JSON.stringify(data, null, 2)}\n`);
}
