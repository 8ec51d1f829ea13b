import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../../online/protocol.ts';
import { Button } from '../../../ui/button.tsx';
import type { IconName } from '../../../ui/icon.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { publicName, rememberOwn } from '../../services/storage/profiles.ts';
import type { OnlineText } from './server.ts';
import './online.css';

interface NameFormProps {
  readonly words: OnlineText;
  readonly action: string;
  readonly icon: IconName;
  readonly disabled?: boolean;
  readonly children?: ComponentChildren;
  /** Gives a sentence if it did not work. */
  submit(name: string): Promise<string | undefined>;
}

/** The last step before a seat: an optional name, remembered for next time. */
export function NameForm({ words, action, icon, disabled, children, submit }: NameFormProps): JSX.Element {
  const [name, setName] = useState(publicName);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function onSubmit(event: Event): Promise<void> {
    event.preventDefault();
    if (busy || disabled) return;
    rememberOwn('online.name', name);
    setBusy(true);
    setFailure(undefined);
    const sentence = await submit(name);
    setFailure(sentence);
    setBusy(sentence === undefined);
  }

  return (
    <form class="online-form" onSubmit={onSubmit}>
      {children}
      <TextField
        label={words.yourName}
        placeholder={words.optional}
        maxLength={MAX_NAME_LENGTH}
        value={name}
        onChange={setName}
      />
      {failure && (
        <p class="banner error" role="alert">
          {failure}
        </p>
      )}
      <Button look="primary" submits icon={icon} label={action} disabled={busy || disabled} />
    </form>
  );
}
