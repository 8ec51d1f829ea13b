// The file is written by `tools/levels/fit.ts`.
export { default as ratings } from './ratings.json' with { type: 'json' };
