import {
  type ExpandResult,
  expandInSteps,
  finishSteps,
  type SaveDefinition,
  type Snapshot,
  type Steps,
  trackChanges,
  upgradeFresh,
} from '@savekit/core';
import type { Copy } from '../copy';
import { quietly, unwrap } from '../failure';
import { readBase } from '../merge/index';
import { linesOf, readSnapshot } from '../read-copy';

/** The base's, and that of a new base which is on its way up or down. */
const BODIES_KEPT = 2;

/** Reads the saves inside copies. It keeps each expanded body, which serves until the next new base. */
export interface Contents {
  /** The work that reading this copy still needs, for a caller that can pause. Null if there is none. */
  expansion(copy: Copy): Steps<unknown> | null;
  /** The same for the next call of `snapshot`, which then has nothing left to do. */
  reading(copy: Copy): Steps<unknown> | null;
  /** What `reading` has read, without using it up. */
  peek(copy: Copy): Snapshot | undefined;
  /** Like `reading`, for the next calls of `upgraded` and `asBase`, which a merge makes. */
  readingBoth(cloud: Copy, base: Copy): Steps<unknown> | null;
  /** The same for `editsTo`. */
  tracking(copy: Copy): Steps<unknown> | null;
  /** For a body that this device has packed itself. */
  noteBody(body: string, expanded: string): void;
  /** Fresh objects, as they were uploaded. Stops the sync if the copy is damaged. */
  snapshot(copy: Copy): Snapshot;
  /** The same after migrations, defaults and `parse`. */
  upgraded(copy: Copy): Snapshot;
  /** The copy's save as the base of a merge. Null if this build cannot read it. */
  asBase(copy: Copy): Snapshot | null;
  /** The lines that turn the copy's save into this one. */
  editsTo(copy: Copy, snapshot: Snapshot): string;
  /** Says which copy holds the snapshot that `editsTo` was last given, so that the next call can go on from it. */
  noteEdited(copy: Copy): void;
}

export function openContents(definition: SaveDefinition): Contents {
  const { types } = definition;
  let bodies: { body: string; step: Steps<ExpandResult>; result?: ExpandResult | undefined }[] = [];
  let tracker: ReturnType<typeof trackChanges> | undefined;
  let tracked: Copy | undefined;
  let readAhead: { copy: Copy; snapshot: Snapshot } | undefined;
  // With no `value` the reading failed. It is made again by the caller that needs it, which then gets the reason.
  let cloudAhead: { text: string; value?: Snapshot | undefined } | undefined;
  let baseAhead: { text: string; value?: Snapshot | null | undefined } | undefined;

  function entryFor(body: string): (typeof bodies)[number] {
    const entry = bodies.find((other) => other.body === body) ?? { body, step: expandInSteps(body) };
    bodies = [entry, ...bodies.filter((other) => other !== entry)].slice(0, BODIES_KEPT);
    return entry;
  }

  function stepsOf({ body }: Copy): Steps<ExpandResult> {
    const entry = entryFor(body);
    return () => {
      entry.result ??= entry.step();
      return entry.result;
    };
  }

  const expanded = (copy: Copy): string => unwrap(finishSteps(stepsOf(copy))).text;

  const peek = (copy: Copy): Snapshot | undefined =>
    readAhead?.copy === copy ? readAhead.snapshot : undefined;

  function snapshot(copy: Copy): Snapshot {
    const ready = peek(copy);
    readAhead = undefined;
    return ready ?? unwrap(readSnapshot(copy, expanded(copy), types)).snapshot;
  }

  function reading(copy: Copy): Steps<unknown> | null {
    const read = (): unknown => {
      readAhead = { copy, snapshot: snapshot(copy) };
      return readAhead;
    };
    return readAhead?.copy === copy || cloudAhead?.text === copy.text ? null : (expansion(copy) ?? read);
  }

  function upgraded(copy: Copy): Snapshot {
    const ready = cloudAhead?.text === copy.text ? cloudAhead.value : undefined;
    cloudAhead = undefined;
    return ready ?? unwrap(upgradeFresh(definition, snapshot(copy))).snapshot;
  }

  function asBase(copy: Copy): Snapshot | null {
    const ready = baseAhead?.text === copy.text ? baseAhead.value : undefined;
    baseAhead = undefined;
    return ready ?? readBase(definition, () => snapshot(copy));
  }

  function readingBoth(cloud: Copy, base: Copy): Steps<unknown> | null {
    if (cloudAhead?.text !== cloud.text) {
      return () => {
        cloudAhead = { text: cloud.text, value: quietly(() => upgraded(cloud)) };
        return cloudAhead;
      };
    }
    if (baseAhead?.text === base.text) return null;
    return () => {
      baseAhead = { text: base.text, value: quietly(() => asBase(base)) };
      return baseAhead;
    };
  }

  const expansion = (copy: Copy): Steps<unknown> | null =>
    entryFor(copy.body).result ? null : stepsOf(copy);

  function trackerAt(copy: Copy): ReturnType<typeof trackChanges> {
    if (!tracker || tracked?.text !== copy.text) tracker = trackChanges(linesOf(copy, expanded(copy)), types);
    tracked = copy;
    return tracker;
  }

  return {
    expansion,
    reading,
    peek,
    tracking: (copy) => (tracked?.text === copy.text ? null : (expansion(copy) ?? (() => trackerAt(copy)))),
    noteBody(body, text) {
      entryFor(body).result = { ok: true, text };
    },
    snapshot,
    readingBoth,
    upgraded,
    asBase,
    editsTo(copy, { data, ...header }) {
      const { diff } = trackerAt(copy);
      tracked = undefined;
      return diff([header, data]).join('\n');
    },
    noteEdited(copy) {
      tracked = copy;
    },
  };
}
