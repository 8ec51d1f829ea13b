import type { Seat } from '../../../core/rules/game.ts';
import { type Cell, cellName } from '../../../core/rules/grid.ts';
import { itemAt } from '../../../core/rules/result.ts';
import type { Audience, Caption, TextOf } from '../../../core/wording/game-text.ts';
import { subjectOf } from '../../../core/wording/game-text.ts';
import { fillIn } from '../../../core/wording/messages.ts';
import { listed, sentences } from '../../../core/wording/phrases.ts';
import type { Language } from '../../../core/wording/translations.ts';
import type { Ship } from '../fleet.ts';
import type { GameMessages } from '../messages/compiled/index.ts';
import { gridOf, lengthOf, type SeaBattleOptions, type StandardName } from '../options.ts';
import type { BattleView, SeaBattle, SeaBattleEvent } from '../rules.ts';
import type { Shot } from '../shots.ts';
import { cellsShowing, type Sighting, shownWaters, watersOf } from '../waters.ts';

/** A cell as people see it, with High Seas' rows counted from 0. */
export function spoken(cell: Cell, options: SeaBattleOptions): string {
  return cellName(gridOf(options), cell, options.firstRow).toUpperCase();
}

export function spokenEnds(ship: Ship, options: SeaBattleOptions): string {
  return [...new Set([Math.min(...ship), Math.max(...ship)])].map((end) => spoken(end, options)).join('–');
}

/** The ends of a ship that lies down from the first cell, as they are typed. */
function exampleEnds(options: SeaBattleOptions, ship: number): string {
  return [0, (lengthOf(options, ship) - 1) * options.size].map((cell) => spoken(cell, options)).join(' ');
}

export function nameOf({ ships }: SeaBattleOptions, ship: number): string {
  return ships[ship]?.name ?? '';
}

export function capitalised(sentence: string): string {
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

export function shotIn(events: readonly SeaBattleEvent[]): Shot | undefined {
  return events.find((event) => event.code === 'fired')?.shot;
}

export type SeaBattleText = TextOf<
  SeaBattle,
  GameMessages,
  {
    /** A ship's name as a label: translated if it is a standard one, and else as it was typed. */
    shipName(name: string): string;
    /** The same inside a sentence, where a typed name may need a noun before it. */
    shipNoun(name: string): string;
    /** For somebody who only watches. */
    watersOf(seat: Seat, name?: string): string;
    readonly language: Language;
  }
>;

const SHOT_MARKS = { miss: '', hit: ' ●', sunk: ' ✕' };

export function gameText(m: GameMessages & Caption, language: Language): SeaBattleText {
  const { rules, events, refusals } = m;
  const seats = Object.values(m.seats);
  const standard = (name: string): string | undefined =>
    Object.hasOwn(m.ships, name) ? m.ships[name as StandardName] : undefined;
  const shipName = (name: string): string => standard(name) ?? name;
  const shipNoun = (name: string): string => standard(name) ?? m.customShip({ name });
  const named = (ship: number, options: SeaBattleOptions): string => shipNoun(nameOf(options, ship));
  const title = (seat: Seat, player = itemAt(seats, seat)): string => m.watersOf({ player });
  const wrongLength =
    (code: 'too-short' | 'too-long') =>
    ({ ship, given }: { ship: number; given: number }, options: SeaBattleOptions): string =>
      refusals[code]({ ship: named(ship, options), length: lengthOf(options, ship), given });

  function boardInWords(view: BattleView, owner: Seat, { options, you }: Audience<SeaBattle>): string {
    const waters = watersOf(view, owner);
    const list = (items: readonly string[]): string => listed(items, language) || m.position.none;
    const showing = (sighting: Sighting): string =>
      list(cellsShowing(waters, sighting).map((cell) => spoken(cell, options)));
    const afloat = waters.afloat.map((ship) => {
      const hull = waters.hulls.get(ship);
      return shipName(nameOf(options, ship)) + (hull ? ` ${spokenEnds(hull, options)}` : '');
    });
    return m.position.board({
      title: options.hunt ? m.enemyWaters : owner === you ? m.ownWaters : title(owner),
      afloat: list(afloat),
      hits: showing('hit'),
      misses: showing('miss'),
    });
  }

  return {
    ...m,
    seats,
    shipName,
    shipNoun,
    language,
    watersOf: title,
    keys: [[m.keys.key, m.keys.meaning]],
    rules: (options) => [
      rules.fleet({ hunt: false, ...options, ships: options.ships.length }),
      ...(options.hunt ? [rules.answers, rules.hunt] : [rules.firing(options), rules.answers, rules.end]),
    ],
    score: (shots, options) => (options?.hunt ? m.score({ shots }) : `${shots}`),
    verdict: ({ options }) => options.hunt && m.verdict,
    events: {
      'fleet-laid': (event, audience) => events['fleet-laid'](subjectOf(event, audience, seats)),
      'opens-fire': (event, audience) => events['opens-fire'](subjectOf(event, audience, seats)),
      fired(event, audience) {
        const [{ shot }, { options }] = [event, audience];
        const answer =
          shot.answer === 'sunk'
            ? events.sinking({ ship: named(shot.ship, options) })
            : m.sightings[shot.answer];
        return events.fired({
          ...subjectOf(event, audience, seats),
          cell: spoken(shot.cell, options),
          answer,
        });
      },
    },
    refusals: {
      ...fillIn(refusals, { cell: spoken, ship: named, other: named }),
      'ship-count': ({ given }, { ships }) => refusals['ship-count']({ given, ships: ships.length }),
      'two-ends': ({ ship }, options) =>
        refusals['two-ends']({ ship: named(ship, options), example: exampleEnds(options, ship) }),
      'too-short': wrongLength('too-short'),
      'too-long': wrongLength('too-long'),
      'longer-than-board': ({ name }) => refusals['longer-than-board']({ ship: shipNoun(name) }),
    },
    prompt: (view, seat) => (view.laid[seat] ? undefined : m.prompt),
    position(view, audience) {
      const { you = 0 } = audience;
      return sentences(shownWaters(view.options, you).map((owner) => boardInWords(view, owner, audience)));
    },
    listing(_, made, options) {
      const shot = shotIn(made);
      return shot ? spoken(shot.cell, options) + SHOT_MARKS[shot.answer] : m.listing;
    },
  };
}

/** The question that asks where a ship goes. */
export function askEnds(text: SeaBattleText, options: SeaBattleOptions, ship: number): string {
  const name = capitalised(text.shipName(nameOf(options, ship)));
  return text.placing.askEnds({ ship: name, length: lengthOf(options, ship) });
}
