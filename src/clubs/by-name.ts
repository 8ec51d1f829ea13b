/** In the order of the language's own dictionaries, with “Team 2” before “Team 10”. */
export function byName<Named extends { readonly name: string }>(
  people: readonly Named[],
  language: string,
): Named[] {
  const { compare } = new Intl.Collator(language, { numeric: true });
  return people.toSorted((one, other) => compare(one.name, other.name));
}
