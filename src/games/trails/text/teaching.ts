export { coachText } from './coach.ts';
export { lesson } from './lesson.ts';
