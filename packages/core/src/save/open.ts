import type { Failure } from '../failure';
import type { Host } from '../kv/kv';
import { listPoints, readPoint } from '../points/read';
import type { Result } from '../result';
import { gameData } from '../schema/migrate';
import { newGame, read } from '../schema/read';
import type { SaveDefinition } from '../schema/types';
import { locate } from '../storage/keys';
import { DEFAULT_SLOT } from './adopt';
import { type Address, find, interpret, newWriterId } from './load';
import { type Rescue, rescue, type Sighting } from './rescue';
import { createSave } from './save';
import { siblingsOf } from './siblings';
import type {
  FailedOpen,
  FlushReason,
  OpenOptions,
  OpenReason,
  OpenResult,
  Origin,
  ReadFailure,
  ReplaceOptions,
  Save,
} from './types';

const AUTOSAVE_MS = 1000;

function failedOpen(
  address: Address,
  autosaveMs: number,
  failure: Failure<OpenReason | FlushReason>,
  sighting: Sighting,
): FailedOpen {
  const { host, definition, slot, slotName } = address;

  function openInstead(
    next: Rescue['next'] | ReadFailure,
    lineage: Rescue['lineage'],
    options: ReplaceOptions | undefined,
  ): OpenResult {
    const refusal = next.ok ? rescue(address, sighting, { next, lineage, discard: options?.discard }) : next;
    if (refusal) return failedOpen(address, autosaveMs, refusal, sighting);
    return open(address, autosaveMs, lineage.cause === 'new' ? 'new' : 'recovered');
  }

  return {
    ...failure,
    restorePoints: () => listPoints(slot),
    restore: (id, options) => openInstead(readPoint(slot, definition, id), { cause: 'restore' }, options),
    startOver: (options) => openInstead(newGame(definition), { cause: 'new', startedOver: true }, options),
    addon: {
      definition,
      host,
      slot: slotName,
      openFrom: (snapshot, options) => openInstead(read(definition, snapshot), { cause: 'import' }, options),
    },
  };
}

function open(address: Address, autosaveMs: number, origin?: Origin): OpenResult {
  const found = find(address);
  const loaded = found.ok ? interpret(address, found, newWriterId()) : found;
  if (!loaded.ok)
    return failedOpen(address, autosaveMs, loaded, {
      texts: found.ok ? found.texts : undefined,
      atMs: Date.now(),
    });
  const opened = { ...loaded, origin: origin ?? loaded.origin };
  return {
    ok: true,
    save: createSave(address, opened, autosaveMs),
    origin: opened.origin,
    from: opened.from,
    steps: opened.steps,
  };
}

/** Opens a game's save, synchronously. Expected failures are results, and nothing is written on one. */
export function openSave<Data extends object>(
  host: Host,
  definition: SaveDefinition<Data>,
  { slot: slotName = DEFAULT_SLOT, autosaveMs = AUTOSAVE_MS }: OpenOptions = {},
): OpenResult<Data> {
  if (typeof slotName !== 'string') throw new TypeError('openSave: slot must be text');
  if (!(autosaveMs >= 0 && autosaveMs < 2 ** 31))
    throw new TypeError('openSave: autosaveMs must be 0 or a time');
  const address: Address = { host, definition, slotName, slot: locate(host, definition.name, slotName) };
  for (const sibling of siblingsOf(address).slice()) sibling.flush();
  return open(address, autosaveMs) as OpenResult<Data>;
}

/** What a restore point holds, migrated and parsed, for showing to the player before a restore. It changes nothing. */
export function previewPoint<Data extends object>(
  source: Save<Data> | FailedOpen<Data>,
  id: string,
): Result<{ ok: true; data: Data }, ReadFailure> {
  const { host, definition, slot } = source.addon;
  const point = readPoint(locate(host, definition.name, slot), definition, id);
  return point.ok ? { ok: true, data: gameData(point) } : point;
}
