import { parseLines } from '../diff/edits';
import { type Failure, refuse } from '../failure';
import { attempt } from '../kv/attempt';
import { readStart } from '../points/read';
import { keepState, prune } from '../points/take';
import { rootFields } from '../schema/instances';
import { joinNotes, type State, toSnapshot, withSynced } from '../schema/notes';
import { read, readOwned } from '../schema/read';
import type { MigrateReason } from '../schema/types';
import { readBlob } from '../storage/blobs';
import { encodeSnapshot, snapshotOfTree } from '../storage/document';
import { readDocument } from '../storage/read';
import { checkHeads, isStored } from '../storage/store';
import { copyValue } from '../values/codec';
import { type Fields, has } from '../values/objects';
import type { Snapshot } from '../values/snapshot';
import { addSwapped } from '../values/swapped';
import { unreadable } from './adopt';
import { startBinding, stopBinding } from './bound-fields';
import type { Calls } from './calls';
import { isSidelined } from './claim';
import type { Events } from './events';
import { pointLost } from './failures';
import { withFreshNotes } from './live-data';
import { currentState } from './observe';
import { once, replayOnce } from './once';
import { type Prepared, prepareDraft } from './prepared';
import { replace } from './replace';
import type { Session } from './session';
import { flushData } from './store-now';
import type { AwayClock } from './time-away';
import type { Commit, FlushFailure, FlushResult, OnceResult, Replacement, SaveAddon } from './types';

/** Replies take a varying time to arrive, so a small change of the offset is noise. */
const CLOCK_TOLERANCE_MS = 2000;

type Committed = FlushResult | Failure<MigrateReason>;

function commitReplacement(
  session: Session,
  replacement: Replacement,
  { attachments, owner, synced }: Commit,
): Committed {
  const next = (replacement.isFresh ? readOwned : read)(session.definition, replacement.snapshot);
  if (!next.ok) return next;
  const state: State = {
    data: next.data,
    notes: withSynced(next.notes, synced),
    holders: next.holders,
    lists: next.lists,
  };
  const prepared = replacement.prepared as Prepared | undefined;
  const objects = prepared?.data === next.data && !next.isAltered ? prepared.objects : undefined;
  return replace(session, state, { ...replacement, attachments, owner, draft: prepared?.draft, objects });
}

function commitBesideData(session: Session, { attachments, owner, synced }: Commit): FlushResult {
  return flushData(session, { trigger: 'timer', attachments, owner, synced, yields: 'to_the_data' });
}

export function createAddon(
  session: Session,
  { calls, events, clock }: { calls: Calls; events: Events; clock: AwayClock },
): SaveAddon {
  const { definition, host, slot } = session;
  const { version } = definition;
  const openedAt = Date.now();

  function snapshotOfGame(): Snapshot {
    const state = currentState(session);
    // Comparing has just shown whether the data is JSON as it stands, which the engine copies several times faster.
    const isJson = session.draft?.data.isTagged === false && !session.trustedFields.length;
    if (!isJson) return toSnapshot(version, state, definition);
    const notes = copyValue(state.notes, definition.types);
    return joinNotes(version, JSON.parse(JSON.stringify(state.data)), notes, definition);
  }

  function snapshot(variant?: object): Snapshot {
    // A watcher is asking while the data is half replaced. The stored state is whole.
    const lines = session.busy === 'replacing' && !variant && readDocument(slot, session.store.head);
    if (lines) return snapshotOfTree(parseLines(lines), session.store.head.version, definition);
    if (!variant) return snapshotOfGame();
    const data = rootFields(variant) ?? (variant as Fields);
    return toSnapshot(version, withFreshNotes(session, { ...session.state, data }), definition);
  }

  return {
    definition,
    host,
    slot: session.slotName,
    lineage: () => ({ ...session.store.head.contents.lineage }),
    owner: () => session.store.head.contents.owner,
    writer: () => session.store.writerId,
    opened: () => ({ at: openedAt, ...session.openedAt }),
    snapshot,
    view() {
      if (session.busy) return snapshot();
      const { state } = session;
      const { data, notes } = state;
      return notes.hidden.length + notes.adjusted.length
        ? toSnapshot(version, state, definition)
        : joinNotes(version, data, notes, definition);
    },
    firstDefaults() {
      const { store, points } = session;
      const newGameText = session.newGameText ?? points.unkeptStart;
      if (newGameText) return snapshotOfTree(parseLines([newGameText]), version, definition);
      return isStored(store) ? readStart(slot, definition, store.head) : null;
    },
    leftOut: () => session.state.notes.leftOut.slice(),
    attachment(name) {
      const { attachments } = session.store.head.contents;
      const entry = has(attachments, name) ? attachments[name] : undefined;
      if (typeof entry !== 'object') return { ok: true, text: entry ?? null };
      try {
        const { text } = readBlob(slot, entry);
        return text === undefined ? refuse('damaged', `no copy of "${name}" is whole`) : { ok: true, text };
      } catch (cause) {
        return unreadable(cause);
      }
    },
    prepare: ({ data }) => prepareDraft(session, data),
    commit(commit) {
      const refusal = calls.obstacle();
      if (refusal) return refusal;
      const result = commit.replace
        ? commitReplacement(session, commit.replace, commit)
        : commitBesideData(session, commit);
      if (result.ok && commit.replace?.savedAt) clock.playedElsewhere(commit.replace.savedAt);
      // An add-on's own troubles are the add-on's to report. An import's are the game's.
      if (commit.replace?.cause === 'import' || result.ok) calls.replaced(result);
      else calls.tell();
      return result;
    },
    once(id, change, input) {
      const refusal = calls.obstacle();
      if (refusal) return refusal;
      const result = once(session, id, change, input);
      const isAboutStorage = result.ok || result.reason !== 'change_failed';
      calls.tell({
        flushed: isAboutStorage ? (result as Exclude<OnceResult, { ok: false }> | FlushFailure) : undefined,
      });
      return result;
    },
    replayOnce: (call, target) => (calls.obstacle() ? undefined : replayOnce(session, call, target)),
    flush: () => calls.flush({ trigger: 'timer' }),
    changeCount: () => session.changeCount,
    counts: events.counts,
    on: events.on,
    keep(cause, kept, owner = session.store.head.contents.owner) {
      // A restore point with no head beside it would read as a damaged save.
      if (session.busy || !calls.flush({ trigger: 'game' }).ok) return false;
      const text = attempt(() => encodeSnapshot(kept, definition));
      const isKept =
        text !== undefined && keepState(session.store, cause, { text, version: kept.version, owner }).ok;
      if (isKept) session.outbox.problems.push(...prune(session.store).map(pointLost));
      calls.tell();
      return isKept;
    },
    isDormant() {
      if (session.isClosed || session.stale || isSidelined(session)) return true;
      return slot.isShared && attempt(() => checkHeads(session.store)) === 'other_writer';
    },
    setTime(nowMs) {
      const offsetMs = Math.round(nowMs - Date.now());
      if (Math.abs(offsetMs - session.clockOffsetMs) > CLOCK_TOLERANCE_MS) session.clockOffsetMs = offsetMs;
    },
    watchSwapped(assigned, store) {
      session.swapped = addSwapped(session.swapped, assigned, definition.types, store);
    },
    attach(binding) {
      startBinding(session, binding);
      calls.tell();
      return () => stopBinding(session, binding);
    },
  };
}
