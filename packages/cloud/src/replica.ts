import type { Commit, FlushResult, Save, SaveDefinition, Snapshot } from '@savekit/core';
import { checkCopy, packData, writeCopy } from './copy';
import { stop, unwrap } from './failure';
import {
  blankLedger,
  LEDGER_ATTACHMENT,
  type Ledger,
  type Match,
  readLedger,
  SHELVES,
  type Shelf,
  type Stored,
  writeLedger,
} from './ledger';
import { deviceFingerprint } from './merge/device';
import type { Scope } from './merge/rules';
import { isKnown, UNKNOWN } from './merge/values';
import { copyAsBase, defaultsAsBase, type Reading, readCurrent } from './reading';
import { idSource } from './unique';

export interface LocalState extends Reading {
  /** As the game has it, before `parse`: what an upload carries. */
  raw: Snapshot;
  device: number;
}

/** A copy to put on a shelf. */
export interface Shelving {
  stored: Stored;
  text: string;
  /** Its data as this build reads it, which spares unpacking it again. */
  data: unknown;
  /** Whether the save holds nothing beyond it once the commit is made. */
  matchesSave: boolean;
}

export interface Change {
  ledger: Ledger;
  shelve?: Shelving;
  replace?: Pick<NonNullable<Commit['replace']>, 'snapshot' | 'keepAs'>;
}

/** This device's side of a sync: the save, its ledger and the copies kept beside it. */
export interface Replica {
  readonly save: Save;
  readonly definition: SaveDefinition;
  readonly rules: Scope;
  newId(content?: string): string;
  /** Names the latest reset, import or restore. */
  lineage(): string;
  /** Flushes, and reads the ledger as it is stored now, first starting one if there is none. */
  load(account: string | null): Ledger;
  /** The ledger of a new install whose defaults were these. */
  startingFrom(blank: Ledger, defaults: unknown): Change;
  local(): LocalState;
  /** Null when it is damaged. */
  text(stored: Stored): string | null;
  /** `UNKNOWN` when there is none or it is damaged. */
  data(stored: Stored | null): unknown;
  /** Whether the save is known, without comparing, to hold nothing beyond this copy. */
  matches(stored: Stored | null): boolean;
  noteMatch(stored: Stored): void;
  /** One atomic write. A copy that the ledger no longer names goes with it. */
  commit(change: Change): void;
  /** Drops what is remembered about the data, after something else has replaced it. */
  forget(): void;
}

export function createReplica(save: Save, rules: Scope): Replica {
  const { addon } = save;
  const { definition } = addon;
  const newId = idSource();
  const unpacked = new Map<string, unknown>();
  /** Whose save this is, as far as this launch knows. It outlasts a failure to store that. */
  let owner: string | null = null;
  let storedMatch: Match | undefined;
  /** Found by comparing, which is no reason to write. */
  let notedMatch: Match | undefined;
  let isRevReliable = false;

  function lineage(): string {
    const { cause, rev } = addon.lineage();
    return `${cause}@${rev}`;
  }

  /** Undefined when it is damaged. A read that throws is not damage, and stops the sync. */
  function attachment(name: string): string | null | undefined {
    const read = addon.attachment(name);
    return !read.ok && read.reason === 'damaged' ? undefined : unwrap(read).text;
  }

  function load(account: string | null): Ledger {
    owner ??= account;
    // A change to a field that was left out need not raise `rev`.
    isRevReliable = !unwrap(save.flush()).leftOut;
    const text = attachment(LEDGER_ATTACHMENT);
    const stored = typeof text === 'string' ? readLedger(text) : null;
    storedMatch = stored?.match;
    if (stored) {
      owner = stored.ledger.account ?? owner;
      const ledger = { ...stored.ledger, account: owner };
      if (stored.ledger.account !== owner) commit({ ledger });
      return ledger;
    }
    const copies = SHELVES.map(attachment);
    const isFirst = text === null && copies.every((copy) => copy === null);
    const change = isFirst ? firstLedger(owner) : { ledger: blankLedger(ownerOf(copies) ?? owner, newId()) };
    commit(change);
    return change.ledger;
  }

  function firstLedger(account: string | null): Change {
    const { cause, rev, id } = addon.lineage();
    // Copies of a save that was played before sync began share its id, and so are seen to be clones.
    const ledger = blankLedger(account, id || newId());
    if (cause === 'adopted') return { ledger: { ...ledger, lineage: lineage() } };
    if (cause !== 'new') return { ledger };
    // Untouched data shows what the defaults were, their random parts included.
    return startingFrom(ledger, rev === save.rev ? local().snapshot.data : defaultsAsBase(definition));
  }

  function startingFrom(blank: Ledger, defaults: unknown): Change {
    const { name, version, types } = definition;
    const base: Stored = { id: newId(), shelf: isKnown(defaults) ? SHELVES[0] : null };
    const device = deviceFingerprint(defaults, rules, types);
    const ledger = { ...blank, lineage: lineage(), base, device };
    if (base.shelf === null) return { ledger };
    const header = { name, account: blank.account ?? '', epoch: 0, receipts: [], savedAt: 0 };
    const text = writeCopy(
      header,
      packData({ version, data: defaults as Snapshot['data'], deleted: [] }, types),
    );
    return { ledger, shelve: { stored: base, text, data: defaults, matchesSave: false } };
  }

  function local(): LocalState {
    const raw = addon.snapshot();
    const read = readCurrent(definition, raw);
    if (!read.ok)
      return stop(
        read.reason,
        `The save on this device is not synced, as no device could read it: ${read.message}`,
      );
    const device = deviceFingerprint(read.snapshot.data, rules, definition.types);
    return { raw, data: read.data, snapshot: read.snapshot, device };
  }

  function text({ shelf }: Stored): string | null {
    return (shelf && attachment(shelf)) ?? null;
  }

  function data(stored: Stored | null): unknown {
    if (stored === null) return UNKNOWN;
    if (!unpacked.has(stored.id)) {
      const read =
        stored.shelf === null ? defaultsAsBase(definition) : copyAsBase(definition, text(stored) ?? '');
      if (read === null) return UNKNOWN;
      unpacked.set(stored.id, read);
    }
    return unpacked.get(stored.id);
  }

  function matchingId(): string | undefined {
    return [storedMatch, notedMatch].find((match) => isRevReliable && match?.rev === save.rev)?.id;
  }

  function commit({ ledger, shelve, replace }: Change): void {
    const kept = [ledger.base, ledger.pending?.copy];
    const carried = replace ? undefined : matchingId();
    const id = shelve?.matchesSave ? shelve.stored.id : carried;
    const match = id === undefined || !isRevReliable ? undefined : { id, rev: save.rev + 1 };
    const attachments: Record<string, string | null> = { [LEDGER_ATTACHMENT]: writeLedger(ledger, match) };
    for (const shelf of SHELVES) {
      if (shelve?.stored.shelf === shelf) attachments[shelf] = shelve.text;
      else if (!kept.some((stored) => stored?.shelf === shelf)) attachments[shelf] = null;
    }
    unwrap(
      addon.commit(
        replace ? { attachments, replace: { ...replace, cause: 'cloud' } } : { attachments },
      ) as FlushResult,
    );
    storedMatch = match;
    if (shelve) unpacked.set(shelve.stored.id, shelve.data);
    unpacked.forEach((_, key) => {
      if (!kept.some((stored) => stored?.id === key)) unpacked.delete(key);
    });
  }

  return {
    save,
    definition,
    rules,
    newId,
    lineage,
    load,
    startingFrom,
    local,
    text,
    data,
    commit,
    matches: (stored) => stored !== null && stored.id === matchingId(),
    noteMatch({ id }) {
      notedMatch = { id, rev: save.rev };
    },
    forget() {
      notedMatch = undefined;
    },
  };
}

/** The shelf that `stored` is not on. */
export function shelfBeside(stored: Stored | null | undefined): Shelf {
  return stored?.shelf === SHELVES[0] ? SHELVES[1] : SHELVES[0];
}

/** With the ledger lost, the copies still say whose save this is. */
function ownerOf(copies: (string | null | undefined)[]): string | undefined {
  const accounts = copies.map((text) => {
    const copy = checkCopy(text ?? '');
    return copy.ok ? copy.account : '';
  });
  return accounts.find((account) => account !== '');
}
