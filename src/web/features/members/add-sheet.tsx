import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { listed, sentences } from '../../../core/wording/phrases.ts';
import type { Card } from '../../../online/club-protocol.ts';
import { MAX_NAME_LENGTH } from '../../../online/protocol.ts';
import { Switch } from '../../../ui/fields.tsx';
import { pageLanguage } from '../../../ui/phrases.ts';
import { useClub } from '../../services/clubs/context.ts';
import { Form } from '../../services/clubs/form.tsx';
import { Sheet } from '../../services/page/sheet.tsx';
import { MOST_LIST_LENGTH, readPastedList, repeatedIn } from './pasted-list.ts';

const NAMES_SHOWN = 5;

/** Takes a pasted list, and shows how it was read before anybody is added. */
export function AddSheet({
  onAdded,
  onClose,
}: {
  onAdded(cards: readonly Card[]): void;
  onClose(): void;
}): JSX.Element {
  const { view, words, organiser, explain, live } = useClub();
  const { list } = words.members;
  const [text, setText] = useState('');
  const [joins, setJoins] = useState<boolean>();
  const isTooLong = text.length > MOST_LIST_LENGTH;
  const { names, header, skipsCells, joinsCells } = useMemo(
    () => readPastedList(isTooLong ? '' : text, joins, list.headings),
    [text, joins],
  );
  const present = [...view.members, ...view.others.filter(({ status }) => status === 'waiting')];
  const repeated = repeatedIn(
    names,
    present.map(({ name }) => name),
  );
  const long = names.filter((name) => [...name].length > MAX_NAME_LENGTH);
  const some = (all: readonly string[]): string =>
    all.slice(0, NAMES_SHOWN).join(' · ') + (all.length > NAMES_SHOWN ? ' …' : '');
  const faults = [
    isTooLong && list.tooLong({ limit: MOST_LIST_LENGTH }),
    repeated.length > 0 && list.repeated({ names: some(repeated) }),
    long.length > 0 && list.longNames({ names: some(long), limit: MAX_NAME_LENGTH }),
  ].filter(Boolean);
  return (
    <Sheet title={words.members.add} onClose={onClose}>
      <Form
        action={list.action({ members: names.length })}
        disabled={names.length === 0 || faults.length > 0}
        explain={explain}
        send={() => organiser?.enrol([...names])}
        onDone={({ cards }) => {
          onClose();
          onAdded(cards);
          void live.refresh();
        }}
      >
        <label class="field">
          <span class="field-label">{list.label}</span>
          <textarea
            class="text-input"
            rows={6}
            spellcheck={false}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        {joinsCells !== undefined && (
          <Switch label={list.joinsCells} value={joinsCells} onChange={setJoins} />
        )}
        <p class="field-note" role="status">
          {names.length === 0
            ? list.note
            : sentences([
                header && list.header({ header: listed(header, pageLanguage()) }),
                skipsCells && list.skipsCells,
              ])}
        </p>
        {names.length > 0 && (
          <ul class="plain-list row" aria-label={words.tabs.members}>
            {[...new Set(names)].map((name) => (
              <li key={name} class="tag name-tag">
                <bdi>{name}</bdi>
              </li>
            ))}
          </ul>
        )}
        {faults.length > 0 && (
          <p class="banner error" role="alert">
            {sentences(faults)}
          </p>
        )}
      </Form>
    </Sheet>
  );
}
