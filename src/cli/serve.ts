import type { Command } from 'commander';
import type { Installation } from './program.ts';

// Not offered until the command is here.
export function addServe(_program: Command, _installation: Installation): void {}
