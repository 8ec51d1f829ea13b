import type { JSX, Ref } from 'preact';
import type { Seat } from '../../../core/rules/game.ts';
import { itemAt } from '../../../core/rules/result.ts';
import { RED } from '../board.ts';
import { type Hand, handSize, isSteady, MOST_CHIPS, MOST_STEADY_CHIPS, wildOdds } from '../hand.ts';
import { type Position, powersHeld } from '../rules.ts';
import type { VertexText } from '../text/text.ts';
import { BOLT, Chip } from './art.tsx';

/** A hand as it lies in the rack, plain chips first: whether each is wild. */
export function chipsIn(hand: Hand): boolean[] {
  return Array.from({ length: handSize(hand) }, (_, slot) => slot >= hand.plain);
}

export interface Picking {
  /** The slot of the chip that was picked out, if any. */
  readonly picked: number | undefined;
  readonly lifted: boolean;
  onPress(press: PointerEvent, slot: number): void;
  onToggle(slot: number): void;
}

interface RackProps {
  readonly view: Position;
  readonly seat: Seat;
  readonly text: VertexText;
  /** The hand has just been dealt, and comes in chip by chip. */
  readonly dealt: boolean;
  /** Present while the person at this screen may play from this rack. */
  readonly picking: Picking | undefined;
  readonly slots: Ref<HTMLDivElement>;
}

/** One side's hand, and its two lamps for the powers that it holds. */
export function Rack({ view, seat, text, dealt, picking, slots }: RackProps): JSX.Element {
  const hand = view.mover === seat ? chipsIn(view.hand) : [];
  const held = powersHeld(view, seat);
  const capacity = isSteady(view) ? MOST_STEADY_CHIPS : MOST_CHIPS;
  const wilds = isSteady(view) ? text.wildsAHand({ held }) : text.wildOdds({ oneIn: wildOdds(view, held) });

  function chip(wild: boolean, slot: number): JSX.Element {
    const label = wild ? text.wildChip : text.plainChip;
    const picture = (
      <svg
        viewBox="-46 -44 92 92"
        class={dealt ? 'vertex-dealt' : undefined}
        style={{ '--slot': slot }}
        aria-hidden="true"
      >
        <Chip seat={seat} wild={wild} />
      </svg>
    );
    if (!picking) {
      return (
        <span role="img" aria-label={label}>
          {picture}
        </span>
      );
    }
    return (
      <button
        type="button"
        aria-label={label}
        aria-pressed={picking.picked === slot}
        class={picking.lifted && picking.picked === slot ? 'lifted' : undefined}
        onPointerDown={(press) => picking.onPress(press, slot)}
        // A click with no press before it comes from a key or a screen reader.
        onClick={(click) => click.detail === 0 && picking.onToggle(slot)}
      >
        {picture}
      </button>
    );
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for forms
    <div
      role="group"
      aria-label={text.handOf({ player: itemAt(text.seats, seat) })}
      class={`vertex-rack ${seat === RED ? 'red' : 'yellow'}${hand.length > 0 ? ' in-play' : ''}`}
      style={{ '--slots': capacity }}
    >
      <div class="vertex-slots" ref={slots}>
        {Array.from({ length: capacity }, (_, slot) => (
          <div key={slot}>{slot < hand.length && chip(hand[slot] ?? false, slot)}</div>
        ))}
      </div>
      <div class="vertex-lamps">
        <svg
          viewBox="-27 -27 116 54"
          role="img"
          aria-label={text.powersHeld({ player: itemAt(text.seats, seat), held })}
        >
          {[0, 1].map((lamp) => (
            <g key={lamp} class={lamp < held ? 'lit' : undefined} transform={`translate(${62 * lamp})`}>
              <circle r="25" />
              <path d={BOLT} transform="scale(0.85)" />
            </g>
          ))}
        </svg>
        {held > 0 && <span>{wilds}</span>}
      </div>
    </div>
  );
}
