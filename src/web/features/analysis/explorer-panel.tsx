import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Explored, Results } from '../../../core/coach/explorer.ts';
import type { Openings } from '../../../core/coach/openings.ts';
import { sumOf } from '../../../core/rules/numbers.ts';
import { printable } from '../../../core/wording/printable.ts';
import { Button } from '../../../ui/button.tsx';
import { moveText } from '../../play/wording.ts';
import { analysisLinks } from '../../services/analysis-links.ts';
import { useApp } from '../../services/app-context.ts';
import { useKept } from '../../services/kept.ts';
import { links } from '../../services/links.ts';
import { go } from '../../services/navigation.ts';
import { seatNames } from '../../services/storage/describe.ts';
import { fileImport, keepFound } from '../../services/storage/file-import.ts';
import { findGames, having } from '../../services/storage/find-games.ts';
import { labelDate } from '../../services/storage/label-date.ts';
import { type ExploredGame, isSaved, labelsOf } from './collections.ts';
import type { AnalysisContext } from './context.ts';
import { useExplorer } from './use-explorer.ts';
import './explorer.css';

const GAMES_SHOWN = 8;
const MORE_GAMES = 40;
/** A narrower part of a bar has no room for its figure. */
const LABELLED_FROM = 0.16;
const NO_GAMES: readonly ExploredGame[] = [];

interface PanelProps {
  readonly analysis: AnalysisContext;
  readonly openings: Openings;
  /** It keeps its index while it is out of sight. */
  readonly shown: boolean;
  readonly withheld: boolean;
}

/** What was played from this position in the player's games, or in the files that are open. */
export function ExplorerPanel({ analysis, openings, shown, withheld }: PanelProps): JSX.Element | null {
  const { game, editor, own } = analysis;
  const { text, language } = useApp();
  const [saved, setSaved] = useState<readonly ExploredGame[]>();
  useEffect(() => void findGames(having('game', game.entry.game.id)).then(setSaved), []);
  const opened = fileImport.value?.games;
  const [prefersFiles, setPrefersFiles] = useKept('explored', () => true);
  const files = opened?.length && prefersFiles ? opened : undefined;
  const games = files ?? saved ?? NO_GAMES;
  const { explorer, done } = useExplorer(game.entry.game, openings, games);
  const { match } = editor.node;
  const explored = useMemo(
    () => (shown && !withheld ? explorer.explore(match) : undefined),
    [explorer, done, match, shown, withheld],
  );
  if (!shown) return null;

  const reading = done < games.length || !(files ?? saved);
  return (
    <section class="explorer" aria-label={own.explorer} aria-busy={reading}>
      {Boolean(opened?.length) && (
        <div class="explorer-sources">
          {[true, false].map((isFiles) => (
            <button
              key={isFiles}
              type="button"
              aria-pressed={isFiles === prefersFiles}
              onClick={() => setPrefersFiles(isFiles)}
            >
              {isFiles ? own.openedFiles : text.savedGames}
            </button>
          ))}
        </div>
      )}
      {reading && <progress aria-label={own.indexing} max={games.length || 1} value={done} />}
      {explored?.total.games === 0 && !reading && (
        <p class="soft">
          {own.noGames} {!files && <a href={links.saved}>{own.openFiles}</a>}
        </p>
      )}
      {explored && explored.total.games > 0 && (
        <>
          <table>
            <thead>
              <tr>
                <th scope="col">{own.columns.move}</th>
                <th scope="col">{own.columns.games}</th>
                <th scope="col">
                  {[game.text.seats[0], own.columns.draw, game.text.seats[1]].filter(Boolean).join(' · ')}
                </th>
              </tr>
            </thead>
            <tbody>
              {explored.moves.map((results) => (
                <tr key={results.move}>
                  <th scope="row">
                    <button type="button" onClick={() => editor.play(results.move, results.seat)}>
                      {moveText(game, results.move, match.options)}
                    </button>
                  </th>
                  <td>{results.games.toLocaleString(language)}</td>
                  <td>
                    <ResultsBar analysis={analysis} results={results} />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
          <Games key={match} analysis={analysis} games={explored.games} />
        </>
      )}
    </section>
  );
}

function ResultsBar({
  analysis: { game, own },
  results,
}: {
  readonly analysis: AnalysisContext;
  readonly results: Results;
}): JSX.Element | null {
  const { language } = useApp();
  const [first = 0, second = 0] = results.wins;
  const parts = [first, results.draws, second];
  const decided = sumOf(parts, (count) => count);
  if (decided === 0) return null;
  const [one = '', other = ''] = game.text.seats;
  return (
    <span
      class="results-bar"
      role="img"
      aria-label={own.results({ one, first, draws: results.draws, other, second })}
    >
      {parts.map((count, index) => (
        <span key={index} style={{ flexGrow: count }}>
          {count / decided >= LABELLED_FROM &&
            (count / decided).toLocaleString(language, { style: 'percent' })}
        </span>
      ))}
    </span>
  );
}

function Games({
  analysis: { game, own },
  games,
}: {
  readonly analysis: AnalysisContext;
  readonly games: Explored<ExploredGame>['games'];
}): JSX.Element {
  const app = useApp();
  const { seats } = game.text;
  const [most, setMost] = useState(GAMES_SHOWN);
  async function open(source: ExploredGame, depth: number): Promise<void> {
    go(analysisLinks.game(isSaved(source) ? source.id : await keepFound(app, source), depth));
  }
  return (
    <>
      <h3>{own.reachedBy({ games: games.length })}</h3>
      <ul class="plain-list explorer-games">
        {games.slice(0, most).map(({ source, depth }, index) => {
          const { players, event, date } = labelsOf(source);
          const names = isSaved(source)
            ? seatNames(source, app.text, seats)
            : seats.map((side, seat) => players?.[seat] || side);
          return (
            <li key={index}>
              <button type="button" onClick={() => void open(source, depth)}>
                <span>
                  <b>{printable(names.join(' – '))}</b>
                  <small class="soft">
                    {printable([event, labelDate(date, app.language)].filter(Boolean).join(' · '))}
                  </small>
                </span>
                {(isSaved(source) ? source.summary : source).scores.join('–')}
              </button>
            </li>
          );
        })}
      </ul>
      {games.length > most && (
        <Button look="quiet" label={own.moreGames} onClick={() => setMost(most + MORE_GAMES)} />
      )}
    </>
  );
}
