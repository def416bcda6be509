import { refuse } from '../failure';
import type { Result } from '../result';
import type { SaveDefinition } from '../schema/types';
import { type ExportContents, parseExport } from './export-code';
import { type CodeFailure, type Frame, findFrame, unpackFrame } from './frame';
import { parseSupport, type SupportContents } from './support-code';

/**
 * What a code holds. `kind` says whether it is an export code or a support code.
 * @addon
 */
export type CodeContents = ExportContents | SupportContents;

type Game = Pick<SaveDefinition, 'name' | 'types'>;

/**
 * What a code of either kind holds, migrating nothing. Given a game, it builds its classes and refuses another game's code.
 * @addon
 */
export function readCode(text: string, game?: Game): Result<{ ok: true } & CodeContents, CodeFailure> {
  const frame = findFrame(text);
  if (!frame.ok) return frame;
  return frame.kind === 'export'
    ? readPayload(frame, parseExport, game)
    : readPayload(frame, parseSupport, game);
}

export function readPayload<Contents extends CodeContents>(
  frame: Frame,
  parse: (payload: string, game?: Game) => Contents,
  game?: Game,
): ({ ok: true } & Contents) | CodeFailure {
  const payload = unpackFrame(frame);
  if (!payload.ok) return payload;
  let contents: Contents;
  try {
    contents = parse(payload.text, game);
  } catch (error) {
    return refuse('damaged', `What the code holds cannot be read: ${error}`);
  }
  if (game && contents.name !== game.name) {
    return refuse('other_game', `The code belongs to "${contents.name}", not to "${game.name}".`);
  }
  return { ok: true, ...contents };
}
