import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { loadIdeas } from '../../../catalogue/ideas.ts';
import type { Idea } from '../../../core/coach/ideas.ts';
import type { Lesson } from '../../../core/coach/lesson.ts';
import { Match } from '../../../core/match/match.ts';
import { seedFromText } from '../../../core/match/seed.ts';
import { sightOf } from '../../../core/match/sight.ts';
import { opponent } from '../../../core/rules/game.ts';
import { type Coded, itemAt, unwrap } from '../../../core/rules/result.ts';
import { translate } from '../../../core/wording/translations.ts';
import { type LessonMessages, lessonMessages } from '../../../messages/compiled/index.ts';
import { announce } from '../../../ui/announcer.tsx';
import { awaitingSecondTap } from '../../../ui/board/input.ts';
import { Button } from '../../../ui/button.tsx';
import { Frame } from '../../play/frame.tsx';
import { animationMs, type LoadedGame, loadGame } from '../../play/loaded-game.ts';
import { Menu } from '../../play/menu.tsx';
import { Stage } from '../../play/stage.tsx';
import { Status, useRefusal } from '../../play/status.tsx';
import { CannotOpen, type Screen, useApp } from '../../services/app-context.ts';
import { cameFrom, useKept } from '../../services/history.ts';
import { links } from '../../services/links.ts';
import { goBack, redirect } from '../../services/navigation.ts';
import { useShortcuts } from '../../services/page/shortcuts.ts';
import { useTitle } from '../../services/page/title.ts';
import { markTaught } from '../../services/storage/taught.ts';
import './lesson.css';

const REPLY_DELAY_MS = 450;
const OFF_SCRIPT: Coded = { code: 'off-script' };

export const lessonScreen: Screen = async (app) => {
  const [loaded, words] = await Promise.all([
    loadGame(app, app.path[0]),
    translate(lessonMessages, app.language),
  ]);
  const game: LoadedGame = {
    ...loaded,
    explain: (refusal, options) =>
      refusal === OFF_SCRIPT ? words.notThisMove : loaded.explain(refusal, options),
  };
  const [id = '', why, inCourse] = app.path;
  if (why) {
    const idea = (await loadIdeas(game.entry, app.language)).get(why);
    if (!idea) throw new CannotOpen(app.faults.noSuchPage);
    return (
      <LessonPlay
        game={game}
        words={words}
        lesson={idea}
        next={inCourse && game.entry.puzzles ? links.puzzles(id, why) : undefined}
      />
    );
  }
  if (!game.entry.lesson) throw new CannotOpen(app.faults.noSuchPage);
  markTaught(game.entry.game.id);
  return <LessonPlay game={game} words={words} lesson={await translate(game.entry.lesson, app.language)} />;
};

interface Progress {
  readonly match: Match;
  readonly step: number;
  /** The scripted moves still to be shown before the next step. */
  readonly replies: readonly string[];
  readonly moved: boolean;
}

function scripted(match: Match, move: string): Match {
  return unwrap(match.append({ kind: 'move', seat: itemAt(match.toMove, 0), at: 0, move }));
}

interface LessonPlayProps {
  readonly game: LoadedGame;
  readonly words: LessonMessages;
  readonly lesson: Lesson | Idea;
  /** In a course, the link to the idea's puzzles. */
  readonly next?: string | undefined;
}

function LessonPlay({ game, words, lesson, next }: LessonPlayProps): JSX.Element {
  const { text, language } = useApp();
  const { seat, options, steps } = lesson;
  const [progress, setProgress] = useKept('lesson', (): Progress => {
    const dealt = Match.start(game.entry.game, options, seedFromText(lesson.seed));
    return { match: (lesson.opening ?? []).reduce(scripted, dealt), step: 0, replies: [], moved: false };
  });
  const { match, replies } = progress;
  const watching = replies.length > 0;
  const step = steps[watching ? progress.step - 1 : progress.step];
  const [refusal, setRefusal] = useRefusal(match);
  const sight = useMemo(() => sightOf(match, seat), [match]);
  const fresh = progress.moved ? sight.history.at(-1) : undefined;
  const marks = useMemo(() => (watching ? undefined : { seat, area: step?.cells ?? [] }), [step, watching]);
  const sentence = step?.say ?? lesson.closing;
  const isIdea = 'name' in lesson;
  const title = isIdea ? lesson.name : words.title({ game: game.text.title });
  useTitle(title);
  useEffect(() => announce(sentence), [sentence]);

  useEffect(() => {
    const [reply, ...rest] = replies;
    if (reply === undefined) return;
    const show = (): void => setProgress({ ...progress, match: scripted(match, reply), replies: rest });
    const timer = setTimeout(show, animationMs(game, fresh) + REPLY_DELAY_MS);
    return () => clearTimeout(timer);
  }, [progress]);

  function play(move: string): Coded | undefined {
    const played = match.append({ kind: 'move', seat, at: 0, move });
    if (!played.ok) return played.refusal;
    const canonical = (wanted: string): string | undefined =>
      scripted(match, wanted).steps(match.depth)[0]?.text;
    const made = played.value.steps(match.depth)[0]?.text;
    if (step?.moves && !step.moves.some((wanted) => wanted === made || canonical(wanted) === made)) {
      return OFF_SCRIPT;
    }
    setProgress({ match: played.value, step: progress.step + 1, replies: step?.replies ?? [], moved: true });
    return undefined;
  }

  function start(): void {
    // The game that offered the lesson is still waiting, and it may be a daily or a shared board.
    if (next) redirect(next);
    else if (isIdea || cameFrom()?.startsWith(links.play(''))) goBack();
    else redirect(links.quickStart(game.entry.game.id));
  }
  useShortcuts({ Enter: step ? undefined : start, ' ': step ? undefined : start });
  const names = match.played.map((_, other) => (other === seat ? text.you : text.computer));
  const scene = {
    sight,
    seat,
    you: seat,
    computer: opponent(seat),
    movers: step && !watching ? [seat] : [],
    fresh,
  };
  const context = { game, options, scene, names, text, language };

  return (
    <Frame
      title={title}
      corner={<Menu context={context} />}
      stage={<Stage context={context} marks={marks} play={play} onRefusal={setRefusal} />}
    >
      <div class="lesson-words">
        {refusal || awaitingSecondTap.value ? (
          <Status words={game.words} headline="" refusal={refusal} />
        ) : (
          <p>{sentence}</p>
        )}
        {[...steps.map(({ say }) => say), lesson.closing].map((each) => (
          <span key={each} data-sentence={each} aria-hidden="true" />
        ))}
      </div>
      <div class="actions lesson-actions">
        <span
          class="lesson-steps"
          role="img"
          aria-label={words.progress({ done: progress.step, steps: steps.length })}
        >
          {steps.map((_, index) => (
            <i key={index} class={index < progress.step ? 'done' : undefined} />
          ))}
        </span>
        <Button
          look={step ? undefined : 'primary'}
          label={next ? text.hall.toPuzzles : isIdea ? text.back : step ? words.skip : words.start}
          onClick={start}
        />
      </div>
    </Frame>
  );
}
