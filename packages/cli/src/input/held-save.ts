import {
  DEFAULT_SLOT,
  describeThrown,
  findOldSave,
  inspectSlot,
  listSlots,
  packSnapshot,
  type SaveDefinition,
  type SlotReport,
  type Snapshot,
  type StateReport,
  type SupportContents,
  storedSlots,
  unpackSnapshot,
} from '@savekit/core';
import { CliError, refusal } from '../errors';
import { firstFew } from '../terminal';
import { type Input, type JsonShape, readSource, type Source } from './source';
import { type Entries, kvOf, oldSlots } from './storage-dump';

export interface HeldOptions {
  shape?: JsonShape;
  /** The text is what the game stored under this key before savekit, and goes through `adopt`. */
  adopt?: string;
  /** Which slot of a dump, or the slot that `adopt` is given. Default: every slot that is found. */
  slot?: string;
  /** Which of a support code's states. Default: the first. */
  state?: string;
}

export interface HeldSave {
  kind: Source['kind'] | 'adopted';
  snapshot: Snapshot;
  /** The id of the support code's state. */
  state?: string;
}

/** A save that has not been read yet, so that one bad slot of a dump does not hide the others. */
export interface FoundSave {
  /** Set for a dump. */
  slot?: string;
  read(): HeldSave;
}

/** The saves that an input holds, as the game would meet them before migrating. Only a dump holds several. */
export function findSaves(input: Input, game: SaveDefinition, options: HeldOptions = {}): FoundSave[] {
  const { label } = input;
  if (options.adopt !== undefined) {
    // Editors end a file with a line break that storage never had.
    const entries: Entries = [[options.adopt, input.text.replace(/\r?\n$/, '')]];
    const slot = options.slot ?? oldSlots(game, entries)[0] ?? DEFAULT_SLOT;
    return [{ read: () => adopt(label, game, entries, slot) }];
  }
  const source = readSource(input, { game, shape: options.shape });
  if (source.kind === 'storage') return savesInDump(label, game, source.entries, options);
  if (options.slot !== undefined)
    throw new CliError('usage', `${label}: --slot is for storage dumps and --adopt.`);
  if (source.kind !== 'support') return [{ read: () => source }];
  const { states } = slotOf(label, source);
  if (states.length === 0 && source.oldEntries.length > 0) {
    return [{ read: () => adopt(label, game, source.oldEntries, source.slot) }];
  }
  return [{ read: () => heldState('support', chooseState(label, states, options.state), game) }];
}

function savesInDump(
  label: string,
  game: SaveDefinition,
  entries: Entries,
  options: HeldOptions,
): FoundSave[] {
  const kv = kvOf(entries);
  const stored = storedSlots(kv).flatMap(({ name, slot }) => (name === game.name ? [slot] : []));
  const live = listSlots({ kv }, game);
  const all = new Set([...live, ...oldSlots(game, entries).filter((slot) => !stored.includes(slot))]);
  if (all.size === 0 && options.slot === undefined) {
    const hint = game.adopt ? ' If adopt needs a slot, give --slot.' : '';
    throw refusal(label, { reason: 'no_state', message: `The dump holds no save of "${game.name}".${hint}` });
  }
  return (options.slot === undefined ? [...all] : [options.slot]).map((slot) => ({
    slot,
    read() {
      if (!stored.includes(slot) && game.adopt) return adopt(label, game, entries, slot);
      if (!stored.includes(slot)) {
        throw refusal(label, {
          reason: 'no_state',
          message: `It has no slot "${slot}". It has: ${live.join(', ')}.`,
        });
      }
      const { states } = slotOf(label, { entries, name: game.name, slot });
      return heldState('storage', chooseState(label, states, options.state), game);
    },
  }));
}

function heldState(kind: HeldSave['kind'], { id, snapshot }: StateReport, game: SaveDefinition): HeldSave {
  // The slot was read with no definition, so the game's classes are still tags.
  return { kind, snapshot: unpackSnapshot(packSnapshot(snapshot), game.types), state: id };
}

export function slotOf(
  label: string,
  { entries, name, slot }: Pick<SupportContents, 'entries' | 'name' | 'slot'>,
): SlotReport {
  try {
    return inspectSlot(kvOf(entries), name, slot);
  } catch (error) {
    const message = `A key passes its checksum, but no save wrote it: ${describeThrown(error)}`;
    throw refusal(label, { reason: 'damaged', message });
  }
}

export function chooseState(label: string, states: StateReport[], id?: string): StateReport {
  const state = id === undefined ? states[0] : states.find((candidate) => candidate.id === id);
  if (state) return state;
  throw refusal(label, {
    reason: 'no_state',
    message:
      states.length > 0
        ? `It has no state "${id}". It has: ${states.map((known) => known.id).join(', ')}.`
        : 'It holds no readable state. `savekit inspect --raw <file>` writes its stored text for repair by hand.',
  });
}

function adopt(label: string, game: SaveDefinition, entries: Entries, slot: string): HeldSave {
  const failed = (message: string): CliError => refusal(label, { reason: 'adopt_failed', message });
  if (!game.adopt) throw failed('The definition has no adopt.');
  const adoption = findOldSave({ kv: kvOf(entries) }, game, slot);
  if (!adoption) throw failed(`adopt ignores its slot, so the game takes nothing over in slot "${slot}".`);
  if (adoption.failure) throw failed(`adopt failed: ${adoption.failure.message}`);
  const { old } = adoption;
  if (!old) throw failed(`adopt found no save under ${firstFew(entries.map(([key]) => `"${key}"`))}.`);
  return { kind: 'adopted', snapshot: { version: old.version, data: old.data, deleted: [] } as Snapshot };
}
