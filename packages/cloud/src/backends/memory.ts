import { rollbackCopy } from '../rollback-copy';
import { type Backend, backendError, type CloudCopy } from './backend';
import {
  type Grant,
  type GrantResult,
  type HealthReport,
  type SyncReply,
  type SyncRequest,
  withExchange,
} from './exchange';
import { applyPatch, makePatch } from './patch';

const SHORT_ID = '000-000-0000';

/** The ways in which `memoryBackend` can make a call fail. */
export type NetworkFault =
  /** The call rejects and the cloud never sees it. */
  | 'lost_request'
  /** The cloud carries the call out, and the call rejects. */
  | 'lost_reply'
  /** The call rejects, and reaches the cloud at `deliverLate()`. */
  | 'late'
  /** The call works, and reaches the cloud a second time at `deliverLate()`. */
  | 'repeated';

/** The calls of a back end that a test can make fail. */
export type BackendCall = 'pull' | 'push';

/** One device's connection to a cloud that holds one save. */
export interface MemoryBackend extends Backend {
  exchange: NonNullable<Backend['exchange']>;
  /** While true, calls from this connection reject and reach nothing. */
  offline: boolean;
  /** Queues a fault for this connection's next call of that kind. A sync that uploads is a `pull`, then a `push`. */
  failNext(call: BackendCall, fault: NetworkFault): void;
  /** Another device's connection to the same cloud, with faults of its own. */
  connect(): MemoryBackend;
  /** Lets the held writes of every connection arrive, oldest first. Returns how many the cloud took. */
  deliverLate(): number;
  /** Makes the cloud forget its latest writes, as a restored backup does. */
  rollBack(writes?: number): void;
  /** The writes that the cloud has taken, oldest first. */
  history(): CloudCopy[];
  /** Does what an operator's rollback does: stores the data of `history()[index]` as a new write. */
  restore(index: number): void;
  /** Does what an operator's grant does. A repeat of an id changes nothing. */
  grant(grant: Grant): void;
  /** The latest word from a device about each grant. */
  grantResults(): GrantResult[];
  /** The health reports that have arrived, oldest first. */
  reports(): HealthReport[];
}

/** A cloud in memory, with faults on demand, for tests. */
export function memoryBackend(): MemoryBackend {
  const taken: CloudCopy[] = [];
  const held: (() => void)[] = [];
  const grants: Grant[] = [];
  const results = new Map<string, GrantResult>();
  const reports: HealthReport[] = [];
  let restores = 0;

  function read(): CloudCopy | null {
    const latest = taken[taken.length - 1];
    return latest ? { ...latest } : null;
  }

  function write(copy: CloudCopy, expectedTag: string | null): boolean {
    if ((read()?.tag ?? null) !== expectedTag) return false;
    taken.push(copy);
    return true;
  }

  const stateOf = (id: string): GrantResult['state'] => results.get(id)?.state ?? 'waiting';

  function changesSince(known: string | null): SyncReply {
    const latest = read();
    const base = taken.find(({ tag }) => tag === known);
    const patch = base && latest && makePatch(base.text, latest.text);
    return { state: 'changed', copy: latest && patch ? { tag: latest.tag, patch } : latest };
  }

  function compareAndWrite({ known, write: upload }: SyncRequest): SyncReply {
    const latest = read();
    if (upload && latest?.tag === upload.tag && latest.text === upload.text) return { state: 'stored' };
    if ((latest?.tag ?? null) !== known) return changesSince(known);
    if (!upload) return { state: 'same' };
    // The text under this tag is not the one that the device holds, as when a test has damaged it.
    if (upload.patch && applyPatch(latest?.text ?? '', upload.patch) !== upload.text) {
      return { state: 'changed', copy: latest };
    }
    taken.push({ tag: upload.tag, text: upload.text });
    return { state: 'stored' };
  }

  function answer(request: SyncRequest): SyncReply {
    const reply = compareAndWrite(request);
    for (const result of request.results ?? []) {
      const counts =
        result.state === 'applied' ? reply.state !== 'changed' : stateOf(result.id) === 'waiting';
      if (counts) results.set(result.id, { ...result });
    }
    const open = grants.filter(({ id }) => stateOf(id) === 'waiting');
    if (open.length > 0) reply.grants = overWire(open);
    if (request.report) {
      reports.push(overWire(request.report));
      reply.shortId = SHORT_ID;
    }
    return reply;
  }

  function restore(index: number): void {
    const [earlier, latest] = [taken[index], read()];
    if (!earlier || !latest) throw new RangeError(`The cloud's history has no write at index ${index}`);
    const tag = `rollback${++restores}`;
    taken.push({ tag, text: rollbackCopy(earlier.text, latest.text, tag) ?? earlier.text });
  }

  function deliverLate(): number {
    const before = taken.length;
    for (const arrive of held.splice(0)) arrive();
    return taken.length - before;
  }

  function connect(): MemoryBackend {
    const faults: Record<BackendCall, NetworkFault[]> = { pull: [], push: [] };

    async function send<Reply>(call: BackendCall, arrive: () => Reply): Promise<Reply> {
      if (backend.offline) throw backendError('offline', 'The device is offline');
      const fault = faults[call].shift();
      if (call === 'push' && (fault === 'late' || fault === 'repeated')) held.push(arrive);
      if (!fault || fault === 'repeated') return arrive();
      if (fault === 'lost_reply') arrive();
      throw backendError('offline', `The ${call} got no answer (${fault})`);
    }

    function exchange(request: SyncRequest): Promise<SyncReply> {
      // A request whose read fails never gets as far as its write.
      const isCut = faults.pull.length > 0 && faults.pull[0] !== 'repeated';
      if (request.write && isCut) return send('pull', () => answer({ known: request.known }));
      return send(request.write ? 'push' : 'pull', () => answer(request));
    }

    const backend: MemoryBackend = withExchange<MemoryBackend>({
      offline: false,
      pull: () => send('pull', read),
      push: ({ tag, text }, expectedTag) => send('push', () => write({ tag, text }, expectedTag)),
      failNext: (call, fault) => void faults[call].push(fault),
      connect,
      exchange,
      deliverLate,
      restore,
      grant(grant) {
        if (!grants.some(({ id }) => id === grant.id)) grants.push(overWire(grant));
      },
      grantResults: () => overWire(Array.from(results.values())),
      reports: () => overWire(reports),
      rollBack: (writes = 1) => void taken.splice(Math.max(0, taken.length - writes)),
      history: () => taken.map((copy) => ({ ...copy })),
    });
    return backend;
  }

  return connect();
}

function overWire<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}
