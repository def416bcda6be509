import type { Commit, Save, SaveAddon } from '@savekit/core';
import { type Copy, checkCopy } from '../copy';
import { unwrap } from '../failure';
import type { Ledger, StoredCopy } from '../protocol/ledger';
import { readLedger, type StoredLedger, writeLedger } from '../protocol/ledger-format';
import { joinParts, type Placed, partName, placeCopy } from './parts';

const OWN = 'cloud';
const OTHERS = 'cloud.seen';

type Committed = ReturnType<SaveAddon['commit']>;

/** What one atomic write stores. A copy that the ledger no longer names goes with it. */
export interface Change extends Pick<Commit, 'owner' | 'synced'> {
  ledger: Ledger;
  placed?: PlacedCopy;
  replace?: Omit<NonNullable<Commit['replace']>, 'cause'>;
  /** What the save holds no progress beyond, once the change is made. Default: as before, unless it is replaced. */
  match?: string | undefined;
  /** For a change that is safe to lose: it holds from now on, and is stored with the next commit. */
  canWait?: boolean;
}

export interface PlacedCopy extends Placed {
  copy: Copy;
}

/** Sync's records, which are attachments of the save. Only `commit` writes. */
export interface Store {
  /** As it is stored now. `none` before the first commit. */
  ledger(): Ledger | 'none' | 'damaged';
  /** Null when it is lost. `later` is a copy that may have been appended to it, and then has its text. */
  copy(stored: StoredCopy | null | undefined, later?: Copy): Copy | null;
  place(ledger: Ledger, tag: string, copy: Copy): PlacedCopy;
  /** What the stored save is known, without comparing, to hold no progress beyond. */
  match(): string | undefined;
  /** For a match that was found by comparing, which is no reason to write. */
  noteMatch(id: string): void;
  commit(change: Change): Committed;
  /** Whether a change is waiting for the next commit. */
  isBehind(): boolean;
}

export function openStore(save: Save): Store {
  const { addon } = save;
  let known: (StoredLedger & { own: string; others: string; waiting?: { synced: string[] } }) | null = null;
  let noted: { id: string; changeCount: number } | undefined;
  /** What has been read or written since the ledger last changed behind this store's back. */
  const texts = new Map<string, string>();
  let copies: { stored: StoredCopy; copy: Copy }[] = [];

  /** Undefined when it is damaged. A read that throws is not damage, and stops the sync. */
  function attachment(name: string): string | null | undefined {
    const read = addon.attachment(name);
    return !read.ok && read.reason === 'damaged' ? undefined : unwrap(read).text;
  }

  function ledger(): ReturnType<Store['ledger']> {
    const own = attachment(OWN);
    if (known && known.own === own) return known.ledger;
    known = null;
    texts.clear();
    copies = [];
    if (own === null) return 'none';
    const others = attachment(OTHERS) ?? '';
    const stored = readLedger(own ?? '', others);
    known = stored && { ...stored, own: own as string, others };
    return stored?.ledger ?? 'damaged';
  }

  function partsOf({ series, parts: count }: StoredCopy): string[] | null {
    const parts: string[] = [];
    for (let index = 0; index < count; index++) {
      const name = partName(series, index);
      const text = texts.get(name) ?? attachment(name);
      if (typeof text !== 'string') return null;
      texts.set(name, text);
      parts.push(text);
    }
    return parts;
  }

  const isSamePlace = (a: StoredCopy, b: StoredCopy | null | undefined): boolean =>
    a.tag === b?.tag && a.series === b.series;

  function copy(stored: StoredCopy | null | undefined, later?: Copy): Copy | null {
    if (!stored) return null;
    const held = copies.find((entry) => isSamePlace(entry.stored, stored));
    if (held) return held.copy;
    const parts = partsOf(stored) ?? (later && [later.text.slice(later.text.indexOf('\n') + 1)]);
    const checked = parts && checkCopy(joinParts({ stored, parts }), addon.definition.name);
    if (!checked?.ok) return null;
    copies.push({ stored, copy: checked });
    return checked;
  }

  function match(): string | undefined {
    if (known?.match?.rev === save.rev && noted?.changeCount !== addon.changeCount())
      noteMatch(known.match.id);
    return noted?.changeCount === addon.changeCount() ? noted.id : undefined;
  }

  function noteMatch(id: string): void {
    noted = { id, changeCount: addon.changeCount() };
  }

  /** The parts beyond those that the ledger names. They are looked for, since a lost ledger leaves some behind. */
  function unusedParts(kept: (StoredCopy | null | undefined)[]): string[] {
    const names: string[] = [];
    for (const series of ['a', 'b'] as const) {
      const inUse = kept.map((stored) => (stored?.series === series ? stored.parts : 0));
      for (let index = Math.max(...inUse); hasAttachment(partName(series, index)); index++) {
        names.push(partName(series, index));
      }
    }
    return names;
  }

  function hasAttachment(name: string): boolean {
    return texts.has(name) || attachment(name) !== null;
  }

  function commit(change: Change): Committed {
    const { ledger: next, placed, replace, match: givenId, canWait, ...passedOn } = change;
    const synced = (known?.waiting?.synced ?? []).concat(change.synced ?? []);
    if (canWait && known) {
      known = { ...known, ledger: next, waiting: { synced } };
      return { ok: true, rev: save.rev };
    }
    const id = givenId ?? (replace ? undefined : match());
    const stored = { ledger: next, match: id === undefined ? undefined : { id, rev: save.rev + 1 } };
    const { own, others } = writeLedger(stored);
    const kept = [next.base, next.pending?.copy];
    const unused = unusedParts(kept);
    const writes = Object.entries(placed?.writes ?? {});
    const attachments: NonNullable<Commit['attachments']> = { [OWN]: own };
    if (others !== known?.others) attachments[OTHERS] = others;
    for (const name of unused) attachments[name] = null;
    // A lost part costs at most a question, and seldom that: the cloud's copy usually starts with it.
    for (const [name, text] of writes) attachments[name] = { text, expendable: true, spare: false };
    const result = addon.commit({
      ...passedOn,
      synced,
      attachments,
      ...(replace && { replace: { ...replace, cause: 'cloud' } }),
    });
    if (!result.ok) return result;

    known = { ...stored, own, others };
    noted = undefined;
    for (const name of unused) texts.delete(name);
    for (const [name, text] of writes) texts.set(name, text);
    if (placed) copies = [placed, ...copies];
    copies = copies.filter((entry) => kept.some((place) => isSamePlace(entry.stored, place)));
    match();
    return result;
  }

  return {
    ledger,
    copy,
    place: ({ base }, tag, added) => ({
      ...placeCopy(tag, added.text, base, base && partsOf(base)),
      copy: added,
    }),
    match,
    noteMatch,
    commit,
    isBehind: () => known?.waiting !== undefined,
  };
}
