import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { LibraryMessages } from '../../../messages/compiled/index.ts';
import { Button } from '../../../ui/button.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { useKept } from '../../services/kept.ts';

export const PAGE = 40;
export const SEARCH_FROM = 8;
const MOST_TERMS_KEPT = 20_000;

type Terms = readonly (string | undefined)[];

/** It ignores case and accents. */
export interface Search {
  readonly query: string;
  /** How many of the matches are drawn. */
  readonly shown: number;
  setQuery(query: string): void;
  showMore(): void;
  isMatch(terms: Terms): boolean;
}

function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

function matcher(query: string): Search['isMatch'] {
  const words = folded(query).split(/\s+/).filter(Boolean);
  // A large file repeats a few thousand names, so each is folded once.
  const known = new Map<string, string>();
  function plain(term = ''): string {
    if (known.size > MOST_TERMS_KEPT) known.clear();
    if (!known.has(term)) known.set(term, folded(term));
    return known.get(term) ?? '';
  }
  return (terms) => words.every((word) => terms.some((term) => plain(term).includes(word)));
}

/** `name` tells it from the search of another list on the screen. */
export function useSearch(name: string, first: number = PAGE): Search {
  const [query, setQuery] = useKept(`${name} query`, () => '');
  const [shown, setShown] = useKept(`${name} shown`, () => first);
  const isMatch = useMemo(() => matcher(query), [query]);
  return { query, shown, setQuery, showMore: () => setShown(shown + PAGE), isMatch };
}

interface ResultsProps<Item> {
  readonly search: Search;
  /** One more than are shown, if there is one. */
  readonly matches: readonly Item[];
  /** There are enough items to search among. */
  readonly isLong: boolean;
  readonly isSearching?: boolean;
  readonly words: LibraryMessages;
  row(item: Item, index: number): JSX.Element;
}

export function SearchResults<Item>(props: ResultsProps<Item>): JSX.Element {
  const { search, matches, isLong, isSearching, words, row } = props;
  const { query, shown } = search;
  const list = useRef<HTMLUListElement>(null);
  // The button moves on or goes, so the first new row takes the focus.
  const firstNew = useRef<number | undefined>(undefined);
  useLayoutEffect(() => {
    list.current?.children[firstNew.current ?? -1]?.querySelector<HTMLElement>('a, button')?.focus();
    firstNew.current = undefined;
  }, [shown]);
  function showMore(): void {
    firstNew.current = shown;
    search.showMore();
  }
  return (
    <>
      {(isLong || query) && (
        <TextField
          label={words.search}
          labelHidden
          placeholder={words.search}
          value={query}
          onChange={search.setQuery}
        />
      )}
      {matches.length > 0 && (
        <ul class="plain-list card game-rows" aria-busy={isSearching} ref={list}>
          {matches.slice(0, shown).map(row)}
        </ul>
      )}
      {query && (isSearching || matches.length === 0) && (
        <p class="soft" role="status">
          {isSearching ? words.searching : words.noMatch}
        </p>
      )}
      {matches.length > shown && <Button label={words.showMore} onClick={showMore} />}
    </>
  );
}

interface SearchableProps<Item> extends Pick<ResultsProps<Item>, 'words' | 'row'> {
  readonly name: string;
  readonly items: readonly Item[];
  /** How many are drawn until more are asked for. */
  readonly first?: number;
  /** The texts in which an item is searched for. */
  terms(item: Item): Terms;
}

/** A list in memory, of any length, that draws one page at a time. */
export function Searchable<Item>({ name, items, first, terms, ...rest }: SearchableProps<Item>): JSX.Element {
  const search = useSearch(name, first);
  const matches = useMemo(() => {
    const found: Item[] = [];
    for (const item of items) if (search.isMatch(terms(item)) && found.push(item) > search.shown) break;
    return found;
  }, [items, items.length, search.query, search.shown]);
  return <SearchResults search={search} matches={matches} isLong={items.length >= SEARCH_FROM} {...rest} />;
}
