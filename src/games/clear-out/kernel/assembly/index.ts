// A beam search over Clear-out positions, layered by the number of tiles left.
import { countPairs, crowdingOf, forgetCounts, forgetLayer, placeCounts } from './crowding';
import { enter, hasRoomFor, keepBest, linkAt, narrowed, placeLayers, sizeOf } from './layers';
import { colour, nextMove, seedThinning, size, spot, startMoves, thinMoves } from './moves';
import {
  addTile,
  CLEARING_BONUS,
  colourAt,
  commonestColour,
  findGroup,
  POSITION_BYTES,
  removeGroup,
  scoreOf,
  stockOf,
} from './position';
import { advantageOf, forgetAll, placeSeen } from './seen';
import { tidinessOf, WEIGHTS, worthOf } from './worth';

const VALUE_SCALE: f32 = 64;
const THINNING_FLOOR = 50;
/** With more tiles than this, a beam without variety spares the commonest colour while much else is left. */
const WORTH_SAVING = 20;

const ROOT = memory.data(i32(POSITION_BYTES), 16);
const CHILD = memory.data(i32(POSITION_BYTES), 16);
const PARENT = memory.data(i32(POSITION_BYTES), 16);

// Every expanded position is a node, and keeps its link: its parent's number above the spot that was played.
// Only the latest nodes keep their tiles; an older one is replayed from its ancestors. Node 0 is the root.
let links: usize = 0;
let recent: usize = 0;
let recentCount: u32 = 0;
let nodes: u32 = 0;
let scoring = true;
let crowdingCost: f32 = 0;
let tilesPerThinning = 1;
let rootTiles = 0;

/** Positions weighed since `begin`. */
export let work = 0;
/** The node that ends the best game so far, or −1, and its score. */
export let bestNode = -1;
export let bestScore = 0;

export function weightsAddress(): usize {
  return WEIGHTS;
}

export function isExhaustive(): bool {
  return !narrowed;
}

export function linkOf(node: u32): u32 {
  return load<u32>(links + 4 * node);
}

export function clearBoard(): void {
  memory.fill(ROOT, 0, POSITION_BYTES);
  rootTiles = 0;
}

export function putTile(spot: i32, colour: i32): void {
  addTile(ROOT, spot, colour);
  rootTiles++;
}

/** Without `forPoints`, only an empty board counts. `width` is below 65,000. False if memory is refused. */
export function begin(width: i32, forPoints: bool, seed: i32, variety: f32, thinning: i32): bool {
  const roundedWidth = u32(1) << (32 - clz(width));
  recent = (__heap_base + 63) & ~63;
  recentCount = 8 * roundedWidth;
  const counts = placeSeen(recent + usize(recentCount) * POSITION_BYTES, 32 * roundedWidth);
  links = placeLayers(placeCounts(counts, 32 * roundedWidth), width);
  const missingPages = i32((links + 4 * (rootTiles * width + 1)) >> 16) + 1 - memory.size();
  if (missingPages > 0 && memory.grow(missingPages) < 0) return false;
  forgetAll();
  forgetCounts();
  seedThinning(seed);
  scoring = forPoints;
  crowdingCost = variety * VALUE_SCALE;
  tilesPerThinning = thinning;
  work = 0;
  bestNode = -1;
  bestScore = -1;
  nodes = 1;
  memory.copy(recent, ROOT, POSITION_BYTES);
  expand(0, rootTiles);
  return true;
}

/** Plays on from the best `width` positions with so many tiles left. Layers go from the fullest down. */
export function advance(tilesLeft: i32, width: i32): void {
  keepBest(tilesLeft, width);
  forgetLayer(tilesLeft);
  for (let index = 0; index < sizeOf(tilesLeft); index++) {
    const link = linkAt(tilesLeft, index);
    follow(link, tilesOf(nodes));
    // A better way to the same tiles may have turned up since this one was entered.
    if (advantageOf(tilesOf(nodes)) < 0) continue;
    store<u32>(links + 4 * nodes, link);
    expand(nodes++, tilesLeft);
  }
}

function tilesOf(node: u32): usize {
  return recent + usize(node & (recentCount - 1)) * POSITION_BYTES;
}

function pointsFor(size: i32): i32 {
  return scoring ? (size - 2) * (size - 2) : 0;
}

function follow(link: u32, next: usize): void {
  const node = link >> 8;
  let parent = node === 0 ? ROOT : tilesOf(node);
  if (node !== 0 && nodes - node >= recentCount) {
    follow(linkOf(node), PARENT);
    parent = PARENT;
  }
  const taken = colourAt(parent, link & 255);
  const tiles = findGroup(parent, link & 255, taken);
  removeGroup(parent, next, taken, tiles, pointsFor(tiles));
}

function expand(node: u32, tilesLeft: i32): void {
  const position = tilesOf(node);
  let isOver = true;
  startMoves(position);
  // With no proof at stake, a few moves of many positions beat all moves of a few, above all on a full board.
  if (narrowed) thinMoves((tilesLeft - THINNING_FLOOR) / tilesPerThinning);
  const saved = commonestColour(position);
  const stock = stockOf(position, saved);
  const isSaving =
    scoring && narrowed && crowdingCost === 0 && stock > WORTH_SAVING && 3 * stock < 2 * tilesLeft;
  while (nextMove(position)) {
    if (isSaving && !isOver && colour === saved && 2 * size < stock) continue;
    isOver = false;
    // The last tile of a colour can never be removed.
    if (!scoring && stockOf(position, colour) === size + 1) continue;
    removeGroup(position, CHILD, colour, size, pointsFor(size));
    consider(tilesLeft - size, (node << 8) | spot);
  }
  if (tilesLeft === 0) finish(node, scoreOf(position) + CLEARING_BONUS);
  else if (isOver && scoring) finish(node, scoreOf(position));
}

function consider(tilesLeft: i32, link: u32): void {
  work++;
  const value = i32(
    (scoring ? f32(scoreOf(CHILD)) + worthOf(CHILD, tilesLeft) : tidinessOf(CHILD)) * VALUE_SCALE,
  );
  if (!hasRoomFor(tilesLeft, value)) return;
  const standing = value - i32(crowdingCost * crowdingOf(CHILD, tilesLeft));
  if (!hasRoomFor(tilesLeft, standing) || advantageOf(CHILD) <= 0) return;
  countPairs(tilesLeft);
  enter(tilesLeft, standing, link);
}

function finish(node: u32, score: i32): void {
  if (score <= bestScore) return;
  bestNode = node;
  bestScore = score;
}
