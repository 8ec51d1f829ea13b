import { formatLink, parseLink } from '../../../online/links.ts';
import { go } from '../../services/navigation.ts';

/** Far more than the link of the longest game. */
const MOST_BYTES = 1_000_000;
const OWN_LINK = /(#\/(?:shared|board|daily|step|challenge)\/.*)/;
/** The few lines that Share gives. */
const SHARED_RESULT = /^.{0,500}(#\/(?:board|daily|step|challenge)\/\S+)$/s;

/** Follows a paste that is a link of this app or a shared result, since an installed copy has no address bar. True if it was one. */
export async function followPastedLink(files: readonly File[]): Promise<boolean> {
  const [only] = files;
  if (!only || files.length > 1 || only.name !== '' || only.size > MOST_BYTES) return false;
  const text = (await only.text()).trim();
  const alone = !/\s/.test(text);
  const match = alone ? parseLink(text) : undefined;
  // These need nothing from the site that made them.
  const fragment = (alone ? OWN_LINK : SHARED_RESULT).exec(text)?.[1];
  if (match) location.assign(formatLink(match));
  else if (fragment) go(fragment);
  return Boolean(match ?? fragment);
}
