import {
  type Backend,
  type CloudCopy,
  type MemoryBackend,
  memoryBackend,
  readCloudCopy,
  type SyncOptions,
  type SyncReply,
  type SyncRequest,
  syncSave,
} from '@savekit/cloud';
import { defineSave, type OldData, type SaveDefinition } from '@savekit/core';
import { type Launch, play, succeeded, wechat } from '../players/launch';

export const island = defineSave<OldData>({
  name: 'island',
  version: 1,
  defaults: () => ({
    gold: 100,
    level: 1,
    unlocked: [],
    name: '',
    bag: { sword: 1 },
    settings: { volume: 5 },
  }),
});

export const RULES = { gold: 'sum', level: 'max', unlocked: 'union', settings: 'device' } as const;

export interface PhoneOptions extends Partial<SyncOptions<OldData>> {
  definition?: SaveDefinition<OldData>;
  launch?: Launch;
}

/** A running game that syncs with `cloud`, only when told to. */
export function phone(cloud: MemoryBackend, options: PhoneOptions = {}) {
  const { definition = island, launch = wechat(), ...syncOptions } = options;
  const { save, problems } = play(launch, definition);
  const network = cloud.connect();
  const sync = syncSave(save, { backend: network, account: 'ann', merge: RULES, everyMs: 0, ...syncOptions });
  return {
    save,
    sync,
    network,
    launch,
    problems,
    /** Changes some fields, syncs, and gives the outcome or the reason. */
    async play(changes: object = {}): Promise<string> {
      Object.assign(save.data, changes);
      const result = await sync.now();
      return result.ok ? result.outcome : result.reason;
    },
    /** The options for the next launch on this phone. This launch is killed. */
    next: (changes: PhoneOptions = {}): PhoneOptions => ({
      ...options,
      launch: launch.relaunch(),
      ...changes,
    }),
  };
}

/** Two phones that are in step at 200 gold. The options are the second's. */
export async function pair(cloud: MemoryBackend, options: PhoneOptions = {}) {
  const first = phone(cloud, options.definition ? { definition: options.definition } : {});
  await first.play({ gold: 200 });
  const second = phone(cloud, options);
  await second.play();
  return [first, second] as const;
}

export function inCloud(cloud: MemoryBackend): OldData {
  return succeeded(readCloudCopy(cloud.history().at(-1)?.text ?? '')).snapshot.data;
}

/** A back end of just two functions, which runs `meanwhile` while each reply is on its way. */
export function slow(cloud: Backend, meanwhile: (call: 'pull' | 'push') => unknown): Backend {
  const after = async <Reply>(call: 'pull' | 'push', request: Promise<Reply>): Promise<Reply> => {
    const reply = await request;
    await meanwhile(call);
    return reply;
  };
  return {
    pull: () => after('pull', cloud.pull()),
    push: (copy, expectedTag) => after('push', cloud.push(copy, expectedTag)),
  };
}

/** Runs `action` the first time that it is called for that kind of call. */
export function once(wanted: 'pull' | 'push', action: () => unknown): (call: string) => unknown {
  let isDone = false;
  return (call) => {
    if (isDone || call !== wanted) return undefined;
    isDone = true;
    return action();
  };
}

/** A cloud that has taken these writes. */
export async function cloudHolding(writes: CloudCopy[]): Promise<MemoryBackend> {
  const cloud = memoryBackend();
  for (const [at, write] of writes.entries()) await cloud.push(write, writes[at - 1]?.tag ?? null);
  return cloud;
}

/** Numbers that compress badly. */
export const noise = (count: number): number[] =>
  Array.from({ length: count }, (_, at) => Math.imul(at + 1, 2_654_435_761) ** 2 % 999_983);

/** Records what a phone asks of its connection, and what it hears. */
export function recorded(network: MemoryBackend) {
  const exchanges: { request: SyncRequest; reply?: SyncReply }[] = [];
  const backend: Backend = {
    pull: network.pull,
    push: network.push,
    async exchange(request) {
      const entry: (typeof exchanges)[number] = { request };
      exchanges.push(entry);
      entry.reply = await network.exchange(request);
      return entry.reply;
    },
  };
  return { backend, exchanges };
}
