import { CannotOpen, type Screen } from '../visit.ts';

export const onlineScreen: Screen = ({ text }) => Promise.reject(new CannotOpen(text.faults.noSuchPage));
