import type { OpenedFile } from '../core/file-formats.ts';
import { type Language, say, translate } from '../core/messages.ts';
import { OnlineApi } from '../online/api.ts';
import { parseLink } from '../online/links.ts';
import { protocolText } from '../online/text/text.ts';
import { Failure } from './failure.ts';
import { commandText } from './text/text.ts';

/** The record of the finished match that a link leads to, as if it were a file. */
export async function fetchRecord(address: string, language: Language): Promise<OpenedFile> {
  const link = parseLink(address);
  if (!link) throw new Failure(commandText[language].online.notAFile);
  // Errors name the server only, since the link may hold the key to a seat.
  const name = link.server;
  const record = await new OnlineApi(link.server).record(link.id);
  if (record.ok) return { name, bytes: Buffer.from(JSON.stringify(record.value)) };
  const { refusals } = await translate(protocolText, language);
  throw new Failure(`${name}: ${say(refusals, record.refusal, undefined) ?? record.refusal.code}`);
}
