import { setImmediate as nextTurn } from 'node:timers/promises';

const GROUP_WRITES = 64;
/** A group has a fixed cost, so one with fewer writes than this does not start beside another. */
const WRITES_WORTH_A_GROUP = 24;
/** Bounds memory too: SQLite's statement for each size of group holds on to its last values. */
const GROUP_BYTES = 512 * 1024;
/** How long a small group waits for the one in progress, which may be stuck behind a lock. */
const PATIENCE_MS = 200;

interface Waiting<Write, Result> {
  write: Write;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

export interface GroupCommit<Write, Result> {
  submit(write: Write): Promise<Result>;
  /** Resolves once every submitted write has its answer. */
  drained(): Promise<void>;
}

/** Writes that arrive together share one transaction, and so one sync to disk. A lone write does not wait. */
export function groupCommit<Write, Result>(
  commit: (writes: Write[]) => Promise<Result[]>,
  groupsAtOnce = 1,
  bytesOf: (write: Write) => number = () => 0,
): GroupCommit<Write, Result> {
  const waiting: Waiting<Write, Result>[] = [];
  const running = new Set<Promise<void>>();
  let patience: NodeJS.Timeout | undefined;
  let isGathering = false;

  function takeGroup(): Waiting<Write, Result>[] {
    let count = 0;
    let bytes = 0;
    for (const { write } of waiting) {
      if (count === GROUP_WRITES || (count > 0 && bytes + bytesOf(write) > GROUP_BYTES)) break;
      count += 1;
      bytes += bytesOf(write);
    }
    return waiting.splice(0, count);
  }

  async function commitNextGroup(): Promise<void> {
    // Lets the requests that are already on their sockets join the group.
    isGathering = true;
    await nextTurn();
    isGathering = false;
    const group = takeGroup();
    advance();
    try {
      const results = await commit(group.map(({ write }) => write));
      for (const [index, { resolve }] of group.entries()) resolve(results[index] as Result);
    } catch (error) {
      for (const { reject } of group) reject(error);
    }
  }

  function start(): void {
    clearTimeout(patience);
    patience = undefined;
    const group = commitNextGroup().then(() => {
      running.delete(group);
      advance();
    });
    running.add(group);
  }

  /** With several groups in progress, this process works on one while the database works on another. */
  function advance(): void {
    if (waiting.length === 0 || isGathering || running.size === groupsAtOnce) return;
    if (running.size === 0 || waiting.length >= WRITES_WORTH_A_GROUP) start();
    else patience ??= setTimeout(start, PATIENCE_MS);
  }

  return {
    submit: (write) =>
      new Promise((resolve, reject) => {
        waiting.push({ write, resolve, reject });
        advance();
      }),
    async drained() {
      while (running.size > 0) await Promise.all(running);
    },
  };
}
