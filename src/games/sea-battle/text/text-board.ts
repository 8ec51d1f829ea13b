import type { Seat } from '../../../core/rules/game.ts';
import { type Cell, parseCell } from '../../../core/rules/grid.ts';
import { ok, type Result, refuse } from '../../../core/rules/result.ts';
import { padded } from '../../../core/wording/columns.ts';
import { details } from '../../../core/wording/phrases.ts';
import {
  drawGrid,
  type Ink,
  type Paint,
  type Terminal,
  type TextBoard,
} from '../../../core/wording/text-board.ts';
import { checkShip, type Fleet, type Ship } from '../fleet.ts';
import { parseShip } from '../notation.ts';
import { gridOf, lengthOf, placingOrder, type SeaBattleOptions } from '../options.ts';
import { randomFleet } from '../random-fleet.ts';
import { type SeaBattle, type SeaBattleRefusal, shotsBy, turnNumber } from '../rules.ts';
import { type Sighting, shownWaters, type Waters, watersOf } from '../waters.ts';
import { emptyWater } from '../wrecks.ts';
import { askEnds, nameOf, type SeaBattleText } from './text.ts';

type SeaTerminal = Terminal<SeaBattle, SeaBattleText>;

type Mark = Sighting | 'wreck';

const marks: Readonly<Record<Mark, readonly [Ink, string]>> = {
  water: ['blue', '~'],
  empty: ['dim', 'x'],
  ship: ['bold', '#'],
  miss: ['cyan', '·'],
  hit: ['red', '●'],
  wreck: ['dim', '■'],
};

const GUTTER = '    ';
const AT_RANDOM = '?';

function drawWaters(options: SeaBattleOptions, shown: (cell: Cell) => Mark, paint: Paint): string[] {
  return drawGrid(gridOf(options), (cell) => paint(...marks[shown(cell)]), { firstRow: options.firstRow });
}

function marksOn({ cells, hulls, afloat }: Waters): Mark[] {
  const wrecked = [...hulls].flatMap(([ship, hull]) => (afloat.includes(ship) ? [] : hull));
  return cells.map((sighting, cell) => (wrecked.includes(cell) ? 'wreck' : sighting));
}

export const textBoard: TextBoard<SeaBattle, SeaBattleText> = {
  draw(view, seat, options, text, paint) {
    // The placing dialogue draws the board itself, as it fills.
    if (!view.laid[seat]) return [];
    const titleOf = (owner: Seat): string => {
      if (options.hunt) return text.enemyWaters;
      if (!view.fleets[seat]) return text.watersOf(owner);
      return owner === seat ? text.ownWaters : text.enemyWaters;
    };
    const sides = shownWaters(options, seat).map((owner) => {
      const waters = watersOf(view, owner);
      return { title: titleOf(owner), cells: marksOn(waters), afloat: waters.afloat };
    });
    const [left = [], right = []] = sides.map(({ title, cells }) => [
      paint('bold', padded(`   ${title}`, 2 * options.size + 2 + GUTTER.length)),
      ...drawWaters(options, (cell) => cells[cell] ?? 'water', paint).map((line) => line + GUTTER),
    ]);
    const isShown = (mark: Mark): boolean => sides.some(({ cells }) => cells.includes(mark));
    const legend: Mark[] = ['miss', 'hit'];
    if (!options.hunt || isShown('ship')) legend.unshift('ship');
    if (isShown('wreck')) legend.push('wreck');
    if (!options.touching) legend.push('empty');
    const meanings = { ...text.sightings, wreck: text.sunk };
    return [
      ...(options.hunt ? [] : [text.turn({ turn: turnNumber(view) })]),
      ...left.map((line, index) => (line + (right[index] ?? '')).trimEnd()),
      legend.map((mark) => `${paint(...marks[mark])} ${meanings[mark]}`).join('   '),
      ...sides.map(({ title, afloat }) => {
        const names = afloat.map(
          (ship) => `${text.shipName(nameOf(options, ship))} ${lengthOf(options, ship)}`,
        );
        return (
          details([title, text.afloat({ ships: afloat.length })], text.language) +
          (names.length > 0 ? ` (${details(names, text.language)})` : '')
        );
      }),
    ];
  },

  askMove({ view, seat, options }, terminal) {
    if (!view.laid[seat]) return askFleet(options, terminal);
    // The rules would take a shot at the end of a wreck. The board marks it, so it must cost nothing.
    const empty = emptyWater(options, shotsBy(view, seat));
    if (empty.size === 0) return undefined;
    return askUntilAccepted(terminal, terminal.text.fireAt, (answer): Result<Cell, SeaBattleRefusal> => {
      const cell = parseCell(gridOf(options), answer, options.firstRow);
      return cell.ok && empty.has(cell.value) ? refuse({ code: 'ruled-out', cell: cell.value }) : cell;
    });
  },
};

async function askFleet(options: SeaBattleOptions, terminal: SeaTerminal): Promise<Fleet> {
  const { text, paint } = terminal;
  const fleet: (Ship | undefined)[] = options.ships.map(() => undefined);
  terminal.show([text.placing.orRandom]);
  for (const ship of placingOrder(options)) {
    terminal.show(drawWaters(options, (cell) => (fleet.flat().includes(cell) ? 'ship' : 'water'), paint));
    const prompt = askEnds(text, options, ship);
    const cells = await askUntilAccepted(
      terminal,
      prompt,
      (answer): Result<Ship | null, SeaBattleRefusal> => {
        if (answer.trim() === AT_RANDOM) return ok(null);
        const typed = parseShip(answer, ship, options);
        const refusal = typed.ok && checkShip(options, fleet, ship, typed.value);
        return refusal ? refuse(refusal) : typed;
      },
    );
    if (!cells) return randomFleet(options, terminal.random);
    fleet[ship] = cells;
  }
  return fleet.filter((cells) => cells !== undefined);
}

async function askUntilAccepted<Value>(
  terminal: SeaTerminal,
  prompt: string,
  read: (answer: string) => Result<Value, SeaBattleRefusal>,
): Promise<Value> {
  for (;;) {
    const result = read(await terminal.ask(prompt));
    if (result.ok) return result.value;
    terminal.decline(result.refusal);
  }
}
