import { Refusal } from '../refusal';
import { parseShortId } from '../store/short-id';
import type { Player, SaveKey, Store } from '../store/store';

export interface SaveChoice {
  name?: string;
  slot?: string;
}

/** The player with exactly this id or short id. A command never acts on a partial match. */
export async function exactPlayer(store: Store, given: string): Promise<Player | null> {
  if (parseShortId(given) === undefined) return store.player(given);
  const [first] = await store.findPlayers(given, 1);
  return first && parseShortId(first.shortId) === parseShortId(given) ? first : null;
}

export async function requirePlayer(store: Store, given: string): Promise<Player> {
  const player = await exactPlayer(store, given);
  if (player) return player;
  throw new Refusal(
    'not_found',
    `No player has the id or short id ${JSON.stringify(given)}. Try the find command.`,
  );
}

/** The one save that the choice leaves. */
export async function requireSave(store: Store, given: string, { name, slot }: SaveChoice): Promise<SaveKey> {
  const { player } = await requirePlayer(store, given);
  const saves = await store.saves(player);
  const matches = saves.filter(
    (save) => save.name === (name ?? save.name) && save.slot === (slot ?? save.slot),
  );
  const [only] = matches;
  if (only && matches.length === 1) return { player, name: only.name, slot: only.slot };
  if (saves.length === 0) throw new Refusal('not_found', `${JSON.stringify(player)} has no save.`);
  const problem = only ? 'Several saves match.' : 'No save matches.';
  throw new Refusal(
    'bad_request',
    `${problem} Choose one:\n${saveOptions(only ? matches : saves).join('\n')}`,
  );
}

export function saveOptions(saves: Required<SaveChoice>[]): string[] {
  const options = saves.map(
    ({ name, slot }) => `--name ${JSON.stringify(name)} --slot ${JSON.stringify(slot)}`,
  );
  return [...new Set(options)];
}
