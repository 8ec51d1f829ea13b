import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { presetOf } from '../../../core/rules/options.ts';
import { recall, remember } from '../../../ui/setting.ts';
import type { OfferProps } from '../../play/loaded-game.ts';
import { go } from '../../services/navigation.ts';
import { ClockChoice, readClock } from '../../services/page/clock-choice.tsx';
import { NameForm } from './name-form.tsx';
import { api, type OnlineText, takeSeat } from './server.ts';

export function Create({
  game,
  options,
  seat,
  words,
}: OfferProps & { readonly words: OnlineText }): JSX.Element {
  const [chosen, setChosen] = useState(() => recall('online.clock') ?? 'none');
  const clock = readClock(chosen);

  function choose(value: string): void {
    setChosen(value);
    if (readClock(value) !== undefined) remember('online.clock', value);
  }

  async function create(name: string): Promise<string | undefined> {
    const rules = game.entry.game;
    const preset = options && presetOf(rules, options);
    const created = await api.create({
      game: rules.id,
      ...(preset ? { preset } : { options }),
      seat,
      name,
      clock,
    });
    if (!created.ok) return words.explain(created.refusal, game.explain(created.refusal, options ?? {}));
    go(takeSeat(created.value.id, created.value.token));
    return undefined;
  }

  return (
    <NameForm
      words={words}
      action={words.create}
      icon="link"
      disabled={!options || clock === undefined}
      submit={create}
    >
      <ClockChoice words={words.clock} value={chosen} notes={{ none: words.untimed }} onChange={choose} />
    </NameForm>
  );
}
