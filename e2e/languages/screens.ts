// The way to every screen, in any language. Each walk calls `look` once a screen is shown.
import type { Locator, Page } from 'playwright-core';
import type { GameEntry } from '../../src/catalogue/entry.ts';
import { fastRandom } from '../../src/core/rules/random.ts';
import { unwrap } from '../../src/core/rules/result.ts';
import { reversiEntry } from '../../src/games/reversi.ts';
import { ClubApi, foundClub } from '../../src/online/club-api.ts';
import { joinFragment, keyFragment } from '../../src/online/club-links.ts';
import { playMoves, playRandomly, startMatch } from '../../src/testing/play.ts';
import { clubLinks } from '../../src/web/services/clubs/links.ts';
import type { Hall } from '../support/hall.ts';
import { loaded } from '../support/play.ts';
import { computer, person, resigned, savedAs, store, underWay } from '../support/samples.ts';

export interface Walk {
  readonly hall: Hall;
  /** On a new device. */
  open(): Promise<Page>;
  /** A message of the app that has no parameters, by its dotted key. */
  say(key: string): string;
  /** `typed` is what the walk has brought to the screen, such as a club's code. */
  look(page: Page, screen: string, typed?: readonly string[]): Promise<void>;
}

/** In Greek letters, so that they are not taken for English. */
const NAMES = ['Αλίκη', 'Βασίλης', 'Γιώργος', 'Δάφνη', 'Ελένη'];
const SEATING = [person, computer('beginner')];

/** One device on a walk. */
class Visitor {
  readonly page: Page;
  readonly typed: string[] = [];
  private readonly walk: Walk;

  constructor(walk: Walk, page: Page) {
    this.walk = walk;
    this.page = page;
  }

  async look(screen: string, ready: string): Promise<void> {
    await this.page.locator(ready).first().waitFor({ state: 'attached' });
    await loaded(this.page);
    // What is still fading in is neither in its place nor in its colour.
    await this.page.waitForFunction(() =>
      document.getAnimations().every(({ playState }) => playState !== 'running'),
    );
    await this.walk.look(this.page, screen, this.typed);
  }

  async go(link: string): Promise<void> {
    await this.page.goto(new URL(link.slice(link.indexOf('#')), this.walk.hall.url).href);
  }

  async visit(screen: string, link: string, ready: string): Promise<void> {
    await this.go(link);
    await this.look(screen, ready);
  }

  /** As a screen reader would, so that no press waits for the guard against double taps. */
  async press(target: string | Locator): Promise<void> {
    const { page, walk } = this;
    const name = typeof target === 'string' ? JSON.stringify(walk.say(target)) : '';
    const named = page.locator(
      `:is(button, label):has(:text-is(${name})), label:text-is(${name}), button[aria-label=${name}]`,
    );
    await (typeof target === 'string' ? named.last() : target.first()).dispatchEvent('click');
  }

  async sheet(screen: string, target: string | Locator, ready = 'dialog[open]'): Promise<void> {
    await this.press(target);
    await this.look(screen, ready);
    await this.page.keyboard.press('Escape');
    await this.page.locator('dialog[open]').waitFor({ state: 'detached' });
  }

  /** Until then a review has none of the coach's words. */
  async judged(): Promise<void> {
    await this.page.locator('.turning-points').first().waitFor({ state: 'attached' });
    await this.page.locator('.graph progress').waitFor({ state: 'detached' });
  }

  async print(screen: string): Promise<void> {
    await this.page.emulateMedia({ media: 'print' });
    await this.look(`${screen} in print`, 'main');
    await this.page.emulateMedia({ media: 'screen' });
  }
}

const arrive = async (walk: Walk): Promise<Visitor> => new Visitor(walk, await walk.open());

export async function walkGame(walk: Walk, entry: GameEntry): Promise<void> {
  const { id } = entry.game;
  const forTwo = startMatch(entry.game).seats > 1;
  const player = await arrive(walk);
  const { page } = player;
  await player.go(`#/game/${id}`);
  await page.locator('.intro').waitFor();
  for (const more of await page.locator('.intro summary').all()) await player.press(more);
  await player.look(`${id} intro`, '.intro');
  await player.visit(`${id} lesson`, `#/learn/${id}`, '.lesson-words');
  await player.visit(`${id} start`, `#/new/${id}`, forTwo ? '.first-question' : '.status');
  await store(page, [
    savedAs('live', underWay(entry), SEATING),
    savedAs('over', resigned(underWay(entry)), SEATING),
  ]);
  await player.visit(`${id} play`, '#/play/live', '.status');
  await player.visit(`${id} result`, '#/play/over', '.result');
  await player.go('#/review/over');
  await player.judged();
  await player.press('review.previous');
  await player.look(`${id} review`, '.remark');
}

export async function walkSharedScreens(walk: Walk): Promise<void> {
  const player = await arrive(walk);
  const { page } = player;
  await player.look('hall', '.hall');
  await player.sheet('settings', 'app.settings.title');
  await player.sheet('players', 'app.players');
  await player.visit('journey', '#/journey/jewels', '.page');
  await player.visit('calendar', '#/calendar', '.day');
  await player.visit('puzzles', '#/puzzles/reversi', '.course');
  await player.visit('puzzle', '#/puzzles/reversi/rated/1', '.remark');
  await player.visit('fault', '#/nowhere', '.fault');

  const opening = playMoves(startMatch(reversiEntry.game), ['f5', 'd6', 'c3', 'd3', 'c4']);
  await store(page, [
    savedAs('live', underWay(reversiEntry), SEATING),
    savedAs('over', resigned(playRandomly(opening, fastRandom('walk'), 7)), SEATING),
  ]);
  await player.go('#/review/over');
  await player.judged();
  await player.look('review', '.turning-points');
  await player.sheet('summary', 'review.summary', 'dialog .summary');
  await player.visit('analysis', '#/analysis/game/over/5', '.board-marks text');
  await player.visit('explorer', '#/analysis/explore/reversi', '.explorer');
  await player.go('#/play/live');
  await player.sheet('moves', 'play.moves');
  await player.sheet('resigning', 'play.resign');
  await player.press('play.menu');
  await player.look('menu', 'dialog[open]');
  await player.sheet('keys', 'play.keys', '.keys');
  await player.visit('library', '#/games', '.game-row');
  await player.visit('progress', '#/progress', '.chart');
  await player.visit('insights', '#/insights/reversi', '.losses');
  await player.visit('mistakes', '#/mistakes', '.training-card');
  await player.press(page.locator('a[href^="#/mistakes/"]'));
  await player.look('a mistake', '.remark');
  await player.visit('hall on return', '#/', '.unfinished-games');
}

export async function walkOnline(walk: Walk): Promise<void> {
  const [host, guest] = [await arrive(walk), await arrive(walk)];
  const name = ({ page }: Visitor): Locator => page.getByLabel(walk.say('online.yourName'));
  await host.go('#/game/reversi');
  await host.press('intro.opponents.online');
  await name(host).fill(NAMES[0] ?? '');
  await host.look('online set-up', 'form');
  await host.press('online.create');
  const link = await host.page.getByLabel(walk.say('online.invitation.link')).inputValue();
  await host.look('invitation', 'main');
  await guest.visit('joining', link, 'form');
  await name(guest).fill(NAMES[1] ?? '');
  await guest.press('online.join.accept');
  await host.page.locator('[role=gridcell][aria-label^=D3]').click();
  await guest.page.locator('.move-text').waitFor({ state: 'attached' });
  await host.page.locator('.move-text').waitFor({ state: 'attached' });
  await host.press('play.undo');
  await guest.look('online play', '.banner [role=alert]');
  await host.press('play.resign');
  await host.press(host.page.locator('dialog .danger'));
  await guest.look('online result', '.result');
}

export async function walkClub(walk: Walk): Promise<void> {
  const { url } = walk.hall;
  const { id, code, token } = unwrap(await foundClub(url, { name: 'Λέσχη' }));
  const api = new ClubApi(url, id, token);
  const { cards } = unwrap(await api.enrol(NAMES));
  unwrap(await api.setHomework({ kind: 'puzzles', game: 'reversi', count: 3, due: Date.now() + 1e9 }));
  const swiss = unwrap(
    await api.addTournament({ game: 'reversi', system: 'swiss', rounds: 2, overTheBoard: true }),
  ).id;
  async function playRound(): Promise<void> {
    for (const game of unwrap(await api.tournament(swiss)).rounds.at(-1) ?? [])
      if (game.players[1]) unwrap(await api.setResult(game, { winner: 0 }));
  }
  unwrap(await api.pair(swiss, { round: 1 }));

  const [organiser, member] = [await arrive(walk), await arrive(walk)];
  for (const { typed } of [organiser, member])
    typed.push(code, code.slice(0, code.length / 2), code.slice(code.length / 2), new URL(url).host);
  const seated = unwrap(await api.view()).games[0]?.players[0];
  const card = cards.find((one) => one.member === seated);
  await member.visit('clubs', '#/clubs', 'form');
  await member.visit('joining a club', joinFragment(code), 'form');
  await member.visit('a member’s club', keyFragment(id, card?.token ?? ''), '.pairing');
  await member.visit('a member’s homework', clubLinks.homework(id), '.homework-head');

  const { page } = organiser;
  await organiser.visit('club', keyFragment(id, token), '.club-columns');
  await organiser.visit('club settings', clubLinks.settings(id), '.club-list');
  await organiser.visit('homework', clubLinks.homework(id), '.homework-head');
  await organiser.sheet('setting homework', 'clubs.homework.set');
  await organiser.visit('tournament set-up', clubLinks.newTournament(id), 'form');
  await playRound();
  unwrap(await api.pair(swiss, { round: 2 }));
  await organiser.visit('tournament', clubLinks.tournament(swiss), '.standings');
  await organiser.print('tournament');
  await organiser.sheet('table', page.locator('button.club-row'));
  await organiser.sheet('tie-break', page.locator('.standings td button'), 'dialog table');
  await organiser.sheet('exports', 'clubs.tournament.export');
  await organiser.visit('projector', clubLinks.projector(id), '.standings');
  await playRound();
  await organiser.look('podium', '.podium');
  await organiser.visit('member', clubLinks.member(id, seated ?? ''), '.club-row');
  await organiser.visit('members', clubLinks.members(id), '.club-name');
  await organiser.press('clubs.members.add');
  await page.locator('textarea').fill('Ζωή\nΗλίας');
  await organiser.look('adding members', 'dialog[open]');
  await organiser.press(page.locator('dialog .primary'));
  await organiser.look('cards', '.member-cards');
  await organiser.print('cards');
}
