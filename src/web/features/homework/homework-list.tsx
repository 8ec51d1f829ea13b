import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { byName } from '../../../clubs/by-name.ts';
import type { Task, Work } from '../../../clubs/club.ts';
import { starsFor } from '../../../core/puzzles/targets.ts';
import { isLowerBetter } from '../../../core/rules/game.ts';
import type { HomeworkView } from '../../../online/club-protocol.ts';
import { Button } from '../../../ui/button.tsx';
import { useLinger } from '../../../ui/motion.ts';
import { pageLanguage } from '../../../ui/phrases.ts';
import { useApp } from '../../services/app-context.ts';
import { ClubPage } from '../../services/clubs/club-page.tsx';
import { useClub } from '../../services/clubs/context.ts';
import { clubLinks } from '../../services/clubs/links.ts';
import { gameTitle, memberName, timeText } from '../../services/clubs/wording.ts';
import { Confirm } from '../../services/page/sheet.tsx';
import { GamePicture } from '../../services/page/thumbnail.tsx';
import { levelName } from '../../services/storage/describe.ts';
import { SetHomework } from './set-homework.tsx';
import '../../services/clubs/standings.css';
import './homework.css';

export function HomeworkList(): JSX.Element {
  const { view, words, organiser } = useClub();
  const [setting, setSetting] = useState(false);
  return (
    <ClubPage>
      {organiser && (
        <div class="row">
          <Button look="primary" icon="plus" label={words.homework.set} onClick={() => setSetting(true)} />
        </div>
      )}
      {view.homework.length === 0 && <p class="soft nothing-yet">{words.homework.none}</p>}
      {view.homework.map((homework) => (
        <Assignment key={homework.id} homework={homework} />
      ))}
      {setting && <SetHomework onClose={() => setSetting(false)} />}
    </ClubPage>
  );
}

interface HomeworkProps {
  readonly homework: HomeworkView;
}

function Assignment({ homework }: HomeworkProps): JSX.Element {
  const club = useClub();
  const { words, organiser, you, thumbnails, act, now } = club;
  const { text, language } = useApp();
  const [deleting, setDeleting] = useState(false);
  const { id, title, kind, game, tasks, due } = homework;
  const thumbnail = thumbnails.get(game);
  const [first] = tasks;
  const isOpen = useLinger(due ?? undefined, Math.min((due ?? 0) - now(), 2 ** 31 - 1));
  const what =
    first?.kind === 'level'
      ? words.homework.beat({ level: levelName(text, first.level) })
      : words.homework.kinds[kind].name;
  const deadline =
    due !== null &&
    (kind === 'race' ? (isOpen ? words.homework.ends : words.homework.ended) : words.homework.due)({
      time: timeText(due, language),
    });
  return (
    <section class="card section club-card">
      <header class="homework-head">
        {thumbnail && <GamePicture thumbnail={thumbnail} />}
        <div>
          <h2>
            <bdi>{title || what}</bdi>
          </h2>
          <p class="soft">{[gameTitle(club, game), title && what, deadline].filter(Boolean).join(' · ')}</p>
        </div>
        {organiser && (
          <Button icon="trash" iconOnly look="quiet" label={words.delete} onClick={() => setDeleting(true)} />
        )}
      </header>
      {(kind !== 'race' || isOpen) && (you || organiser) && <Tasks homework={homework} />}
      {kind === 'race' ? <Race homework={homework} /> : organiser && <Progress homework={homework} />}
      {deleting && (
        <Confirm
          question={words.deleteQuestion({ name: title || what })}
          actions={[[words.delete, () => act(organiser?.deleteHomework(id))]]}
          onClose={() => setDeleting(false)}
        />
      )}
    </section>
  );
}

/** A tick, or for a journey's board the stars earned. */
function useMark({ game, tasks }: HomeworkView): (work: Work, index: number) => string {
  const rules = useClub().thumbnails.get(game)?.entry.game;
  return ({ score }, index) => {
    const task = tasks[index];
    const stars =
      rules && task?.kind === 'board' && score !== null
        ? starsFor({ game: rules, options: task.options }, score, task.targets)
        : 0;
    return stars > 0 ? '★'.repeat(stars) : '✓';
  };
}

const numberOf = (task: Task, index: number): number => (task.kind === 'board' && task.board) || index + 1;

function Tasks({ homework }: HomeworkProps): JSX.Element {
  const { view, words, you } = useClub();
  const { id, kind, tasks } = homework;
  const work = homework.work[you?.id ?? ''] ?? [];
  const mark = useMark(homework);
  const note = kind !== 'puzzles' && you && <p class="field-note">{words.homework.unassisted}</p>;
  if (kind === 'race' || kind === 'level') {
    return (
      <>
        <div class="row">
          <Button
            look={work[0] || !you ? undefined : 'primary'}
            icon="play"
            label={work[0] ? words.homework.again : words.pairing.play}
            href={clubLinks.task(view.id, id, 1)}
          />
          {kind === 'level' && work[0] && <span class="tag done">{words.done}</span>}
        </div>
        {note}
      </>
    );
  }
  return (
    <>
      <ol class="plain-list tasks">
        {tasks.map((task, index) => {
          const done = work[index];
          return (
            <li key={index}>
              <a class={done ? 'button done' : 'button'} href={clubLinks.task(view.id, id, index + 1)}>
                {numberOf(task, index)}
                {done && <small aria-hidden="true">{mark(done, index)}</small>}
                {done && <span class="spoken-only">{words.done}</span>}
              </a>
            </li>
          );
        })}
      </ol>
      {note}
    </>
  );
}

/** Who has done what. */
function Progress({ homework }: HomeworkProps): JSX.Element {
  const { view, words } = useClub();
  const { tasks, due, work } = homework;
  const mark = useMark(homework);
  const countOf = (member: string): number => work[member]?.filter(Boolean).length ?? 0;
  const finished = view.members.filter(({ id }) => countOf(id) === tasks.length).length;
  return (
    <details class="homework-progress" open={homework === view.homework[0]}>
      <summary>{words.homework.finishedBy({ finished, members: view.members.length })}</summary>
      <table class="standings">
        <tbody>
          {byName(view.members, pageLanguage()).map(({ id, name }) => (
            <tr key={id}>
              <th scope="row" class="name">
                <bdi>{name}</bdi>
                {work[id]?.some((done) => done && done.at > (due ?? Infinity)) && (
                  <span class="tag">{words.homework.late}</span>
                )}
              </th>
              <td>
                <span class="task-marks">
                  {tasks.map((task, index) => {
                    const done = work[id]?.[index];
                    return (
                      done && (
                        <span key={index} class="tag done">
                          {tasks.length > 1 && `${numberOf(task, index)} `}
                          {mark(done, index)}
                        </span>
                      )
                    );
                  })}
                </span>
              </td>
              <td class="figure">
                {countOf(id)}/{tasks.length}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

/** Best first, and of two who are level the earlier. */
function Race({ homework: { game, tasks, work } }: HomeworkProps): JSX.Element | null {
  const club = useClub();
  const { words, you, thumbnails } = club;
  const { language } = useApp();
  const thumbnail = thumbnails.get(game);
  const options = tasks[0]?.options ?? {};
  const sign = thumbnail && isLowerBetter({ game: thumbnail.entry.game, options }) ? -1 : 1;
  const rows = Object.entries(work)
    .flatMap(([member, [best]]) => (best ? { member, score: best.score ?? 0, at: best.at } : []))
    .sort((one, other) => sign * (other.score - one.score) || one.at - other.at);
  if (rows.length === 0) return null;
  return (
    <table class="standings" aria-label={words.standings.title}>
      <tbody>
        {rows.map(({ member, score }, index) => (
          <tr key={member} class={member === you?.id ? 'own' : undefined}>
            <td>{index + 1}</td>
            <th scope="row" class="name">
              <bdi>{memberName(club, member)}</bdi>
            </th>
            <td class="figure">
              {thumbnail?.text.score?.(score, options) ?? score.toLocaleString(language)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
