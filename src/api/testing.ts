// `gridhall/testing`: the conformance kit, for any test runner.
export { checkConformance } from '../testing/conformance.ts';
export { playMoves, startMatch, tryMove } from '../testing/play.ts';
