// Compiles what the sources need in order to run: kernels and messages.
import './kernels.js';
import { runTool } from './run.js';

runTool('tsx', 'tsx', ['scripts/messages/build.ts']);
