import type { Grant } from './backends/exchange';
import type { Device } from './device/device';
import { stop } from './failure';
import type { Health } from './health';
import type { Remote } from './observe';
import type { Questions } from './questions';
import type { Link } from './round/link';
import type { SyncOptions } from './types';

/** What the rounds of one `syncSave` share. None of it is stored. */
export interface Session {
  readonly device: Device;
  readonly options: SyncOptions & { timeoutMs: number };
  readonly questions: Questions;
  readonly health: Health;
  /** Of the rounds under way, so that closing can end their waits. */
  readonly links: Set<Link>;
  /** Grants that this build cannot apply. The operator is told once a launch. */
  readonly waitingGrants: Set<string>;
  onQuestion(): void;
  onGranted(grant: Grant): void;
  /** A `once` call is not in the save that stayed. */
  onDropped(id: string): void;
  /** The cloud as last heard of: null if it has no save, undefined before its first reply. */
  remote?: Remote | null | undefined;
  /** The last round ended well, so an upload can go without a read before it. */
  isTrusted: boolean;
  /** Whose save this is, as far as this launch knows. It outlasts a failure to store that. */
  firstAccount: string | null;
  /** The `once` ids that the upload with this tag carries. */
  synced?: { tag: string; ids: string[] };
  /** The appended writes have grown too long, for the base or for the back end. */
  needsNewBase?: boolean;
  /** Requests with a write that have not been answered. */
  writesInFlight: number;
  isClosed: boolean;
}

/** Null while nobody is logged in. */
export function currentAccount({ account }: SyncOptions): string | null {
  try {
    const current = typeof account === 'string' ? account : account();
    return current === null || current === undefined || current === '' ? null : String(current);
  } catch (thrown) {
    return stop('unauthorized', `account() threw: ${thrown}`);
  }
}
