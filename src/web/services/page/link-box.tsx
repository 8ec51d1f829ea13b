import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { announce } from '../../../ui/announcer.tsx';
import { Button } from '../../../ui/button.tsx';
import { useApp } from '../app-context.ts';
import './link-box.css';

async function copySelected(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard API, but the older command still works.
    return document.execCommand('copy');
  }
}

interface LinkBoxProps {
  readonly label: string;
  readonly link: string;
  /** For a message that holds the link. */
  readonly lines?: number;
}

/** A link to pass on, with a button that copies it. */
export function LinkBox({ label, link, lines }: LinkBoxProps): JSX.Element {
  const { text } = useApp();
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();

  async function copy(): Promise<void> {
    if (!field.current || !(await copySelected(field.current))) return;
    setCopied(link);
    announce(text.copied);
  }

  const shared = { class: 'text-input', readOnly: true, 'aria-label': label, value: link, ref: field };
  return (
    <div class="link-box">
      {lines ? (
        <textarea {...shared} rows={lines} />
      ) : (
        <input {...shared} onFocus={() => field.current?.select()} />
      )}
      <Button
        look="primary"
        icon={copied === link ? 'check' : 'link'}
        label={copied === link ? text.copied : text.copy}
        onClick={copy}
      />
    </div>
  );
}
