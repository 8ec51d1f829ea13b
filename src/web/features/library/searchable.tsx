import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { LibraryMessages } from '../../../messages/compiled/index.ts';
import { Button } from '../../../ui/button.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { useKept } from '../../services/history.ts';

const PAGE = 40;
const SEARCH_FROM = 8;

interface SearchableProps<Item> {
  /** Tells its search from that of another list on the screen. */
  readonly name: string;
  readonly items: readonly Item[];
  readonly words: LibraryMessages;
  /** The texts in which an item is searched for. */
  terms(item: Item): readonly (string | undefined)[];
  row(item: Item): JSX.Element;
}

function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** A list of any length that draws one page at a time. Search ignores case and accents. */
export function Searchable<Item>({ name, items, words, terms, row }: SearchableProps<Item>): JSX.Element {
  const [query, setQuery] = useKept(`${name} query`, () => '');
  const [shown, setShown] = useKept(`${name} shown`, () => PAGE);
  const matches = useMemo(() => {
    // A large file repeats a few thousand names, so each is tested once.
    const tests = folded(query)
      .split(/\s+/)
      .filter(Boolean)
      .map((word) => {
        const known = new Map<string, boolean>();
        return (term = ''): boolean =>
          known.get(term) ?? Boolean(known.set(term, folded(term).includes(word)).get(term));
      });
    const found: Item[] = [];
    for (const item of items) {
      const texts = terms(item);
      if (tests.every((holds) => texts.some((term) => holds(term))) && found.push(item) > shown) break;
    }
    return found;
  }, [items, items.length, query, shown]);

  return (
    <>
      {(items.length >= SEARCH_FROM || query) && (
        <TextField
          label={words.search}
          labelHidden
          placeholder={words.search}
          value={query}
          onChange={setQuery}
        />
      )}
      {matches.length > 0 && <ul class="plain-list card game-rows">{matches.slice(0, shown).map(row)}</ul>}
      {matches.length === 0 && query && (
        <p class="soft" role="status">
          {words.noMatch}
        </p>
      )}
      {matches.length > shown && <Button label={words.showMore} onClick={() => setShown(shown + PAGE)} />}
    </>
  );
}
