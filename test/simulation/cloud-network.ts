import { type Backend, type MemoryBackend, memoryBackend } from '@savekit/cloud';
import type { Snapshot } from '@savekit/core';
import { deedsIn, type Oracle } from './cloud-oracle';

export type Fate = 'delivered' | 'lost' | 'late' | 'repeated';

/** A request on its way to the cloud, or a reply on its way back. */
interface Message {
  label: string;
  arrive(): void;
  /** The sender stops waiting. */
  timeOut(): void;
  isRequest: boolean;
}

export interface Caller {
  name: string;
  /** Read when a call is made. Like a careless back end, this one goes by the login and not by the address. */
  login(): string;
  isAlive(): boolean;
  /** Whether it has only `pull` and `push`, and so moves whole copies. */
  isBasic: boolean;
  onPulled(snapshot: Snapshot): void;
}

/** One cloud for each account, and the messages in flight. Nothing moves until the simulation moves it. */
export function createNetwork(oracle: Oracle, readCopy: (text: string) => Snapshot) {
  const clouds = new Map<string, MemoryBackend>();
  const snapshots = new Map<string, Snapshot>();
  /** The copies that each account's cloud has held since an operator rolled it back. */
  const sinceRollback = new Map<string, Set<Snapshot | undefined>>();
  const inFlight: Message[] = [];
  const delayed: Message[] = [];

  function cloudOf(account: string): MemoryBackend {
    if (!clouds.has(account)) clouds.set(account, memoryBackend());
    return clouds.get(account) as MemoryBackend;
  }

  function latest(account: string): Snapshot | undefined {
    const text = cloudOf(account).history().at(-1)?.text;
    if (text !== undefined && !snapshots.has(text)) snapshots.set(text, readCopy(text));
    return text === undefined ? undefined : snapshots.get(text);
  }

  function checkWrite(account: string, previous: Snapshot | undefined, snapshot: Snapshot): void {
    const where = `${account}'s cloud`;
    oracle.checkCounts(where, snapshot);
    oracle.checkOwner(account, deedsIn(snapshot.data));
    if (previous) oracle.checkKept(where, deedsIn(previous.data), deedsIn(snapshot.data));
    // A cloud that forgets a rollback to an older version gets that very copy back from a device.
    const isReturned = sinceRollback.get(account)?.has(snapshot);
    sinceRollback.get(account)?.add(snapshot);
    if (previous && previous.version > snapshot.version && !isReturned)
      oracle.report('older_schema', `${where} went back a version`);
  }

  function connect(caller: Caller): Backend {
    /** A cloud in memory carries a call out at once, and only its answer is a promise. */
    function send<Reply>(call: string, serve: (cloud: MemoryBackend) => Promise<Reply>): Promise<Reply> {
      const account = caller.login();
      return new Promise((resolve, reject) => {
        if (!caller.isAlive()) return;
        const label = `${caller.name}'s ${call}`;
        const timeOut = (): void => reject(new Error('No answer'));
        const arrive = (): void => {
          const before = latest(account);
          const reply = serve(cloudOf(account));
          const after = latest(account);
          if (after && after !== before) checkWrite(account, before, after);
          const answer = (): void => {
            if (!caller.isAlive()) return;
            if (after) caller.onPulled(after);
            resolve(reply);
          };
          inFlight.push({ label: `the reply to ${label}`, arrive: answer, timeOut, isRequest: false });
        };
        inFlight.push({ label, arrive, timeOut, isRequest: true });
      });
    }
    const basic: Backend = {
      pull: () => send('pull', (cloud) => cloud.pull()),
      push: (copy, expectedTag) => send('push', (cloud) => cloud.push(copy, expectedTag)),
    };
    if (caller.isBasic) return basic;
    return {
      ...basic,
      exchange: (request) =>
        send(request.write ? 'upload' : 'poll', (cloud) => cloud.exchange?.(request) as never),
    };
  }

  return {
    connect,
    cloudOf,
    latest,
    inFlight,
    delayed,
    restore(account: string, index: number): void {
      cloudOf(account).restore(index);
      sinceRollback.set(account, (sinceRollback.get(account) ?? new Set()).add(latest(account)));
    },
    /** Settles one message, and says what happened. */
    move(index: number, fate: Fate): string {
      const [message] = inFlight.splice(index, 1) as [Message];
      if (message.isRequest && (fate === 'late' || fate === 'repeated')) delayed.push(message);
      if (fate === 'lost' || fate === 'late') message.timeOut();
      else message.arrive();
      return `${message.label}: ${fate}`;
    },
    deliverDelayed(index: number): string {
      const [message] = delayed.splice(index, 1) as [Message];
      message.arrive();
      return `${message.label} arrives late`;
    },
  };
}

export type Network = ReturnType<typeof createNetwork>;
