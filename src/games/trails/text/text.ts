import type { Seat } from '../../../core/rules/game.ts';
import { type Cell, cellName, neighbours, squareGrid } from '../../../core/rules/grid.ts';
import { itemAt } from '../../../core/rules/result.ts';
import type { Caption, TextOf } from '../../../core/wording/game-text.ts';
import { subjectOf } from '../../../core/wording/game-text.ts';
import { fillIn } from '../../../core/wording/messages.ts';
import { details, listed } from '../../../core/wording/phrases.ts';
import type { Language } from '../../../core/wording/translations.ts';
import {
  flagsLeft,
  isFinished,
  landAt,
  lands,
  type Medal,
  medalFor,
  secondsOn,
  stepLimit,
  timeOf,
  whereAfter,
} from '../course.ts';
import type { GameMessages } from '../messages/compiled/index.ts';
import type { TrailsOptions } from '../options.ts';
import { isRace, routeOf, type Trails, type TrailsView } from '../rules.ts';

export function spoken(cell: Cell, { columns, rows }: Pick<TrailsOptions, 'columns' | 'rows'>): string {
  return cellName(squareGrid(columns, rows), cell).toUpperCase();
}

/** A long move in the move list: its first and last cells. */
function abridged(move: string): string {
  const names = move.toUpperCase().split(' ');
  return names.length > 2 ? `${names[0]}…${names.at(-1)}` : names.join(' ');
}

/** How a solo run ended. Undefined for a race, whose headline is its winner. */
function soloResult(view: TrailsView): { time: number; medal: Medal | null } | 'forfeit' | undefined {
  if (isRace(view) || !view.done[0]) return undefined;
  const route = routeOf(view, 0);
  const time = timeOf(view.course, route);
  return isFinished(view.course, route) ? { time, medal: medalFor(time, view.par) } : 'forfeit';
}

export type TrailsText = TextOf<
  Trails,
  GameMessages,
  {
    /** In the order of `orthogonal`. */
    readonly ways: readonly string[];
    seconds(seconds: number): string;
    readonly language: Language;
  }
>;

export function gameText(m: GameMessages & Caption, language: Language): TrailsText {
  const { rules, events, refusals } = m;
  const seats = Object.values(m.seats);
  const seconds = (time: number): string => m.score({ seconds: time });
  const medalName = (medal: Medal | null): string => (medal ? m.medals[medal] : m.noMedal);
  const costs = details(
    lands.map((land) => `${m.lands[land]} ${seconds(secondsOn[land])}`),
    language,
  );

  function result(time: number | null, seat: Seat): string {
    const player = itemAt(seats, seat);
    return time === null ? m.runnerForfeits({ player }) : m.runnerTime({ player, time });
  }

  return {
    ...m,
    seats,
    seconds,
    language,
    ways: Object.values(m.ways),
    rules: (options) => [
      rules.goal(options),
      rules.lands({ costs }),
      options.race ? rules.race : rules.solo,
      ...(options.difficulty === 'hard' ? [rules.order] : []),
      rules.limit({ steps: stepLimit(options) }),
    ],
    events: {
      ...fillIn(events),
      ran: ({ cell, land, time }, { options }) =>
        events.ran({ cell: spoken(cell, options), land: m.lands[land], time }),
      finished: ({ time, par, medal }) => events.finished({ time, par, medal: medalName(medal) }),
      'handed-in': (event, audience) => events['handed-in'](subjectOf(event, audience, seats)),
      'race-over': ({ times }) => events['race-over']({ results: details(times.map(result), language) }),
    },
    refusals: {
      ...fillIn(refusals, { cell: spoken }),
      'not-beside': ({ from, cell }, options) =>
        refusals['not-beside']({
          same: cell === from,
          cell: spoken(cell, options),
          from: spoken(from, options),
        }),
    },
    prompt: (view, seat) =>
      flagsLeft(view.course, routeOf(view, seat)).length > 0 ? m.prompt.out : m.prompt.back,
    position(view, { you = 0 }) {
      const { course } = view;
      const route = routeOf(view, you);
      const here = whereAfter(course, route);
      const name = (cell: Cell): string => spoken(cell, course.grid);
      const around = neighbours(course.grid, here).map(
        (cell) => `${name(cell)} ${m.lands[landAt(course, cell)]}`,
      );
      return m.position.runner({
        here: name(here),
        time: timeOf(course, route),
        around: listed(around, language),
        flags: listed(flagsLeft(course, route).map(name), language) || m.position.noFlags,
        camp: name(course.camp),
      });
    },
    listing: (move) => (move === null ? m.listing : abridged(move)),
    score: seconds,
    verdict(view) {
      const run = soloResult(view);
      if (run === 'forfeit') return m.verdict.forfeit;
      if (run?.medal === 'gold') return m.verdict.par;
      return run && m.verdict.overPar({ medal: medalName(run.medal), seconds: run.time - view.par });
    },
  };
}
