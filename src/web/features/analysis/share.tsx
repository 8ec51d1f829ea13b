import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TreeWriter } from '../../../core/files/file-formats.ts';
import { Button } from '../../../ui/button.tsx';
import { Switch } from '../../../ui/fields.tsx';
import { useApp } from '../../services/app-context.ts';
import { absolute } from '../../services/navigation.ts';
import { download } from '../../services/page/download.ts';
import { LinkBox } from '../../services/page/link-box.tsx';
import { notify } from '../../services/page/toast.tsx';
import type { AnalysisContext } from './context.ts';
import { analysisLink } from './link.ts';

export function Share({ analysis }: { readonly analysis: AnalysisContext }): JSX.Element {
  const { game, editor, own, words, labels } = analysis;
  const { faults } = useApp();
  const [hidden, setHidden] = useState(false);
  const [links, setLinks] = useState<readonly string[]>([]);
  const [writers, setWriters] = useState<readonly TreeWriter[]>([]);
  useEffect(
    () => void game.entry.files?.treeWriters?.().then(setWriters, () => notify(faults.checkNetwork)),
    [],
  );
  // Both are packed at once, so the box never holds the answer while the switch says that it is hidden.
  useEffect(
    () => void Promise.all([false, true].map((hide) => analysisLink(editor.snapshot(), hide))).then(setLinks),
    [],
  );
  const link = links[hidden ? 1 : 0];

  return (
    <>
      <p class="soft">{own.shareNote}</p>
      {!editor.node.match.outcome && <Switch label={own.hide} value={hidden} onChange={setHidden} />}
      {link && <LinkBox label={words.share} link={absolute(link)} />}
      <div class="row even">
        {writers.map(({ name, extension, write }) => (
          <Button
            key={name}
            icon="download"
            label={name}
            onClick={() =>
              download(`${game.entry.game.id}-analysis.${extension}`, write(editor.tree.root, labels))
            }
          />
        ))}
        {editor.storage.value !== 'saved' && (
          <Button icon="check" label={own.save} onClick={() => void editor.save()} />
        )}
      </div>
    </>
  );
}
