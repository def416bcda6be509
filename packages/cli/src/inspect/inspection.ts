import {
  encodeValue,
  type SlotReport,
  type Snapshot,
  type StateReport,
  type SupportContents,
  slotEntries,
  storedSlots,
  utf8Bytes,
} from '@savekit/core';
import { CliError } from '../errors';
import { writeText } from '../files';
import { editableText, taggedJson } from '../input/editable';
import { chooseState, slotOf } from '../input/held-save';
import { argumentInput, type JsonShape, readSource, type Source } from '../input/source';
import { type Entries, kvOf, onlyOne } from '../input/storage-dump';
import { type FieldSize, fieldSizes } from './field-sizes';

export interface InspectOptions {
  shape?: JsonShape;
  slot?: string;
  state?: string;
  /** Where to write the save for editing. */
  out?: string;
  /** Where to write a support code's raw keys. */
  raw?: string;
}

export interface SaveSummary {
  /** The id of the support code's state. */
  state?: string;
  version: unknown;
  bytes: number;
  fields: FieldSize[];
  deleted: Snapshot['deleted'];
  /** The ids of the `once` calls that have been applied. */
  once: string[];
  /** Tagged JSON. */
  data: unknown;
}

export interface SlotSummary extends Pick<SupportContents, 'slot' | 'failure' | 'unreadable'> {
  /** A storage dump does not say. */
  buildVersion?: number;
  keys: SlotReport['keys'];
  states: (Omit<StateReport, 'snapshot'> & { version: number })[];
  oldKeys: { key: string; text: string }[];
}

/** What `savekit inspect --json` prints. */
export interface Inspection {
  ok: true;
  kind: Source['kind'];
  name?: string;
  madeAt?: number;
  cloud?: { account: string; epoch: number; installs: number };
  support?: SlotSummary;
  /** Null for a support code with no readable state. */
  save: SaveSummary | null;
}

export function inspect(
  argument: string,
  { shape, slot: slotName, state, out, raw }: InspectOptions,
): Inspection {
  const input = argumentInput(argument);
  const read = readSource(input, { shape });
  const source = read.kind === 'storage' ? dumpedSlot(input.label, read.entries, slotName) : read;
  const name = 'name' in source ? source.name : undefined;
  const misuse = (cause: string): CliError => new CliError('usage', `${input.label}: ${cause}`);
  if (slotName !== undefined && source.kind !== 'storage') throw misuse('--slot is for storage dumps.');
  const inspection: Inspection = { ok: true, kind: source.kind, name, ...originOf(source), save: null };

  let held: { id?: string; snapshot: Snapshot } | undefined;
  if (source.kind === 'support' || source.kind === 'storage') {
    // First, because the raw text matters most when no state can be read.
    const keys = Object.fromEntries([...source.entries, ...source.oldEntries]);
    if (raw !== undefined) writeText(raw, `${JSON.stringify(keys, null, 2)}\n`);
    const slot = slotOf(input.label, source);
    inspection.support = summariseSlot(source, slot);
    if (slot.states.length > 0 || state !== undefined || out !== undefined) {
      held = chooseState(input.label, slot.states, state);
    }
  } else {
    if (state !== undefined || raw !== undefined)
      throw misuse('--state and --raw are for support codes and storage dumps.');
    held = { snapshot: source.snapshot };
  }
  if (!held) return inspection;

  if (out !== undefined) {
    if (name === undefined)
      throw misuse('it is JSON already. Edit it as it is, and give it to `savekit pack`.');
    writeText(out, editableText(name, held.snapshot));
  }
  return { ...inspection, save: { state: held.id, ...summariseSave(held.snapshot) } };
}

/** One slot of a dump, in the form of a support code's contents. */
interface DumpedSlot extends Omit<SupportContents, 'kind' | 'version' | 'madeAt'> {
  kind: 'storage';
  version?: undefined;
}

function dumpedSlot(label: string, dump: Entries, wanted?: string): DumpedSlot {
  const kv = kvOf(dump);
  const slots = storedSlots(kv).filter(({ slot }) => wanted === undefined || slot === wanted);
  const { name, slot } = onlyOne(label, slots);
  const entries = Object.entries(slotEntries(kv, name, slot));
  return { kind: 'storage', name, slot, entries, failure: null, oldEntries: [], unreadable: [] };
}

function originOf(source: Source): Pick<Inspection, 'madeAt' | 'cloud'> {
  if (source.kind !== 'cloud') return 'madeAt' in source ? { madeAt: source.madeAt } : {};
  const { savedAt, account, epoch, receipts } = source;
  return { madeAt: savedAt, cloud: { account, epoch, installs: receipts.length } };
}

function summariseSlot(code: SupportContents | DumpedSlot, { keys, states }: SlotReport): SlotSummary {
  return {
    slot: code.slot,
    buildVersion: code.version,
    failure: code.failure,
    keys,
    unreadable: code.unreadable,
    states: states.map(({ snapshot, ...state }) => ({ ...state, version: snapshot.version })),
    oldKeys: code.oldEntries.map(([key, text]) => ({ key, text })),
  };
}

function summariseSave({ version, data, deleted, once = [] }: Snapshot): SaveSummary {
  const bytes = utf8Bytes(encodeValue(data));
  return {
    version,
    bytes,
    fields: fieldSizes(data, bytes),
    deleted,
    once: once.map(({ id }) => id),
    data: taggedJson(data),
  };
}
