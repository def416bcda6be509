import { isCount } from '../fields';
import { type Backend, backendError, type CloudCopy, type SaveAddress } from './backend';
import type { Patch } from './patch';

/** Something that an operator gives a player. */
export interface Grant {
  id: string;
  /** Amounts by dotted path, such as `{ 'purse.gems': 500 }`. */
  add?: Record<string, number>;
  /** For the game's `onGrant`. */
  payload?: unknown;
}

/**
 * What a device did with a grant.
 * @addon
 */
export interface GrantResult {
  id: string;
  /** `applied` counts only once the cloud's copy holds the grant. `waiting` leaves the grant open. */
  state: 'applied' | 'refused' | 'waiting';
  /** For the operator. */
  message?: string;
}

/** Holds no player data. */
export interface HealthReport {
  /** Names this launch, so that the server counts a repeated report once. */
  launch: string;
  host: string;
  /** The game's release. */
  version: string;
  /** Totals since the launch. */
  counts: Record<string, number>;
}

/**
 * A whole sync in one call of a back end.
 * @addon
 */
export interface SyncRequest {
  /** The tag of the copy that this device holds. A write is conditional on it, and patches start from it. */
  known: string | null;
  /** A back end that can take the patch sends it in place of the text. */
  write?: CloudCopy & { patch?: Patch };
  device?: string;
  report?: HealthReport;
  results?: GrantResult[];
}

/**
 * The back end's answer to a `SyncRequest`.
 * @addon
 */
export interface SyncReply {
  /** `same`: nothing was to be written, and the cloud is at `known`. `changed`: it is not, and nothing was written. */
  state: 'same' | 'stored' | 'changed';
  /** Comes with `changed`. Null when the cloud has no save. */
  copy?: CloudCopy | { tag: string; patch: Patch } | null;
  /** The grants that are still open, oldest first. */
  grants?: Grant[];
  /** The id that a player reads out to support. It comes in the answer to a report. */
  shortId?: string;
}

type Calls = Pick<Backend, 'pull' | 'push'>;

/**
 * Notes which `pull` and `push` a back end's `exchange` stands in for. A game that wraps one of them, as in
 * `{ ...backend, push }`, copies `exchange` too, and its wrapper must not be passed over.
 */
export function withExchange<Made extends Backend>(backend: Made): Made {
  Object.assign(backend.exchange as object, { standsFor: { pull: backend.pull, push: backend.push } });
  return backend;
}

function hasOwnExchange({ exchange, pull, push }: Backend): boolean {
  if (!exchange) return false;
  const { standsFor } = exchange as { standsFor?: Calls };
  return !standsFor || (standsFor.pull === pull && standsFor.push === push);
}

/** One step of a sync, through any back end. The request starts before this returns. */
export async function exchangeWith(
  backend: Backend,
  request: SyncRequest,
  address?: SaveAddress,
): Promise<SyncReply> {
  if (!hasOwnExchange(backend)) return exchangeWhole(backend, request, address);
  const reply = await backend.exchange?.(request, address);
  if (isReplyTo(request, reply)) return reply;
  throw backendError('backend_failed', "The back end's answer to a sync makes no sense");
}

/** With whole copies. Grants and health need a back end's own `exchange`. */
export async function exchangeWhole(
  backend: Calls,
  { known, write }: SyncRequest,
  address?: SaveAddress,
): Promise<SyncReply> {
  if (write && (await backend.push({ tag: write.tag, text: write.text }, known, address)) === true) {
    return { state: 'stored' };
  }
  const copy = await backend.pull(address);
  if (copy !== null && !isWholeCopy(copy)) {
    throw backendError(
      'backend_failed',
      'pull() must give { tag, text }, or null when the cloud has no save.',
    );
  }
  if (!write) return describeCloud(copy, known);
  // A repeat of a write that has landed may answer false, and a game's own `push` may answer nothing at all.
  return copy?.tag === write.tag && copy.text === write.text
    ? { state: 'stored' }
    : { state: 'changed', copy };
}

export function describeCloud(copy: CloudCopy | null, known: string | null): SyncReply {
  return (copy?.tag ?? null) === known ? { state: 'same' } : { state: 'changed', copy };
}

export function isWholeCopy(value: unknown): value is CloudCopy {
  const { tag, text } = Object(value) as Partial<CloudCopy>;
  return typeof tag === 'string' && typeof text === 'string';
}

function isPatchedCopy(value: unknown): boolean {
  const { tag, patch } = Object(value) as Record<string, unknown>;
  const { first, keep, tail } = Object(patch) as Partial<Patch>;
  return [tag, first, tail].every((text) => typeof text === 'string') && isCount(keep);
}

function isReplyTo({ known, write }: SyncRequest, reply: unknown): reply is SyncReply {
  const { state, copy, grants = [] } = Object(reply) as Partial<SyncReply>;
  if (!Array.isArray(grants) || grants.some((grant) => typeof grant?.id !== 'string')) return false;
  if (state !== 'changed') return state === (write ? 'stored' : 'same');
  return copy === null || isWholeCopy(copy) || (known !== null && isPatchedCopy(copy));
}
