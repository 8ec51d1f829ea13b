import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { FileWriter } from '../../../core/files/file-formats.ts';
import { shareLink } from '../../../core/files/share-link.ts';
import { type Labels, recordOf } from '../../../core/match/record.ts';
import { Button } from '../../../ui/button.tsx';
import { absolute } from '../../services/navigation.ts';
import { download } from '../../services/page/download.ts';
import { LinkBox } from '../../services/page/link-box.tsx';
import type { ReviewContext } from './context.ts';

interface ShareProps {
  readonly review: ReviewContext;
  readonly labels: Labels;
}

export function Share({ review: { game, study, words }, labels }: ShareProps): JSX.Element {
  const { match } = study;
  const [link, setLink] = useState('');
  const [writers, setWriters] = useState<readonly FileWriter[]>([]);
  useEffect(() => {
    void shareLink(recordOf(match, labels)).then((fragment) => setLink(absolute(fragment)));
    void game.entry.files?.writers().then(setWriters);
  }, [match]);

  const own: FileWriter = {
    name: words.record,
    extension: 'json',
    write: () => `${JSON.stringify(recordOf(match, labels))}\n`,
  };
  const files = [own, ...writers].map((writer) => ({ ...writer, content: writer.write(match, labels) }));
  const unfit = match.depth === 0 ? [] : files.filter(({ content }) => content === undefined);
  const stem = [match.game.id, labels.date?.match(/^[\d-]{4,10}/)?.[0]].filter(Boolean).join('-');
  return (
    <>
      <p class="soft">{words.shareNote}</p>
      {link && <LinkBox label={words.share} link={link} />}
      <div class="row even">
        {files.map(({ name, extension, content }) => {
          const save = (): void => download(`${stem}.${extension}`, content ?? '');
          return content !== undefined && <Button key={name} icon="download" label={name} onClick={save} />;
        })}
      </div>
      {unfit.map(({ name }) => (
        <p class="soft" key={name}>
          {words.cannotHold({ format: name })}
        </p>
      ))}
    </>
  );
}
