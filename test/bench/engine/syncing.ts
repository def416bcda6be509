import {
  type Backend,
  httpBackend,
  memoryBackend,
  type RequestApi,
  type Sync,
  type SyncOutcome,
  syncSave,
  tokenLogin,
} from '@savekit/cloud';
import { compressText, defineSave, expandText, openSave, type Save, utf8Bytes } from '@savekit/core';
import { applyPatch } from '../../../packages/cloud/src/backends/patch';
import { editInPlace, type State } from '../contenders/contender';
import { hostOf } from '../contenders/savekit';
import { pick, seeded } from '../random';
import { median, sum } from '../statistics';
import { mapStorage, metered, type Traffic } from '../storage';
import { numbersIn, raise } from '../workloads';
import { nowMs, timers } from './platform';
import type { Job } from './stage';

const NUMBERS_CHANGED = 20;
const SYNCS_A_ROUND = 30;
const MERGES_A_ROUND = 3;
/** More than a sync ever chains between two timers. */
const MICROTASKS = 120;
/** As long as a WeChat player's id on the server. */
const ACCOUNT = 'oGZUI0egBJY1zhBYw2KhdUfwVJJE';

/** What one sync cost the device. The server's time is not in it. */
interface Cost extends Traffic {
  bytes: number;
  requests: number;
  ms: number;
  longestStretchMs: number;
}

const noCost = (): Cost => ({
  bytes: 0,
  requests: 0,
  ms: 0,
  longestStretchMs: 0,
  calls: 0,
  writes: 0,
  chars: 0,
});

/** The server's route, on a cloud in memory. */
async function answer(cloud: ReturnType<typeof memoryBackend>, body: string): Promise<string> {
  const { known = null, tag, text, patch, ...notes } = JSON.parse(body);
  const whole = patch ? applyPatch((await cloud.pull())?.text ?? '', patch) : text;
  const reply = await cloud.exchange({ known, ...(tag && { write: { tag, text: whole } }), ...notes });
  return JSON.stringify({ ...reply, now: Date.now() });
}

interface Phone {
  save: Save<State>;
  /** Throws if the sync has another outcome. */
  sync(outcome: SyncOutcome): Promise<Cost>;
}

function phone(job: Job, cloud: ReturnType<typeof memoryBackend>): Phone {
  const cost = noCost();
  const sent: Parameters<RequestApi['request']>[0][] = [];
  const api: RequestApi = { request: (request) => void sent.push(request) };
  const backend: Backend = httpBackend({
    url: 'https://saves.example.com',
    login: tokenLogin(() => 'token'),
    api,
  });
  const defaults = (): State => (job.fullDefaults ? JSON.parse(job.json) : {});
  const host = hostOf({ storage: metered(mapStorage(), cost), adapter: 'wechat' });
  const opened = openSave(host, defineSave({ name: 'game', version: 1, defaults }), { autosaveMs: 0 });
  if (!opened.ok) throw new Error(opened.message);
  const merge = { '*': 'max' } as const;
  const sync: Sync<State> = syncSave(opened.save, { backend, account: ACCOUNT, everyMs: 0, merge });

  /** One task of the event loop, with the promises that it settles. */
  async function stretch(task: () => void): Promise<void> {
    const startedAt = nowMs();
    task();
    for (let turn = 0; turn < MICROTASKS; turn++) await undefined;
    const ms = nowMs() - startedAt;
    cost.ms += ms;
    cost.longestStretchMs = Math.max(cost.longestStretchMs, ms);
  }

  return {
    save: opened.save,
    async sync(outcome) {
      Object.assign(cost, noCost());
      let ended: string | undefined;
      await stretch(() => {
        void sync.now().then((result) => {
          ended = result.ok ? result.outcome : result.message;
        });
      });
      while (ended === undefined) {
        const request = sent.shift();
        const [id, timer] = Array.from(timers).find(([, { delayMs }]) => delayMs === 0) ?? [];
        if (request) {
          const data = await answer(cloud, request.data);
          cost.requests++;
          cost.bytes += utf8Bytes(request.url + request.data + data);
          await stretch(() => request.success({ statusCode: 200, data }));
        } else if (timer) {
          timers.delete(id as number);
          await stretch(timer.run);
        } else throw new Error('the sync waits for nothing');
      }
      if (ended !== outcome) throw new Error(`the sync ended with "${ended}", not "${outcome}"`);
      return { ...cost };
    },
  };
}

function medianMs(times: number, work: () => unknown): number {
  return median(
    Array.from({ length: times }, () => {
      const startedAt = nowMs();
      work();
      return nowMs() - startedAt;
    }),
  );
}

function summary(costs: Cost[]) {
  const mean = (field: keyof Cost): number => sum(costs.map((cost) => cost[field])) / costs.length;
  return {
    bytes: mean('bytes'),
    requests: mean('requests'),
    calls: mean('calls'),
    writes: mean('writes'),
    chars: mean('chars'),
    ms: median(costs.map(({ ms }) => ms)),
    longestStretchesMs: costs.map(({ longestStretchMs }) => longestStretchMs),
  };
}

/** One phone plays and uploads, and another follows it. Means include the new bases, and times are medians. */
async function play(job: Job) {
  const cloud = memoryBackend();
  const [player, follower] = [phone(job, cloud), phone(job, cloud)];
  const state: State = { ...JSON.parse(job.json), played: 0 };
  const numbers = numbersIn(state);
  // Only the follower changes this one, so that every merge works out.
  state.visits = 0;
  const random = seeded(1);
  player.save.data = state;
  player.save.flush();
  const firstUpload = await player.sync('uploaded');
  const firstDownload = await follower.sync('downloaded');
  const [uploads, downloads, idle, merges]: [Cost[], Cost[], Cost[], Cost[]] = [[], [], [], []];
  const stringifies: number[] = [];
  const changeAndUpload = (): Promise<Cost> => {
    editInPlace(
      state,
      Array.from({ length: NUMBERS_CHANGED }, () => raise(pick(random, numbers))),
    );
    player.save.flush();
    return player.sync('uploaded');
  };
  for (let count = 0; count < job.rounds * SYNCS_A_ROUND; count++) {
    // Taken between the syncs, so that the machine is as busy for the one as for the other.
    stringifies.push(medianMs(3, () => JSON.stringify(state)));
    uploads.push(await changeAndUpload());
    downloads.push(await follower.sync('downloaded'));
    idle.push(await player.sync('unchanged'));
  }
  for (let count = 0; count < job.rounds * MERGES_A_ROUND; count++) {
    await changeAndUpload();
    follower.save.data.visits++;
    follower.save.flush();
    merges.push(await follower.sync('merged'));
    await player.sync('downloaded');
  }
  if (JSON.stringify(follower.save.data) !== JSON.stringify(state)) throw new Error('the two phones differ');
  return {
    firstUpload,
    firstDownload,
    uploads,
    downloads,
    idle,
    merges,
    state,
    stringifyMs: median(stringifies),
  };
}

export async function syncing(job: Job) {
  const { firstUpload, firstDownload, uploads, downloads, idle, merges, state, stringifyMs } =
    await play(job);
  const packed = compressText(job.json);
  return {
    stringifyMs,
    idle: summary(idle),
    upload: summary(uploads),
    download: summary(downloads),
    merge: summary(merges),
    firstUpload: summary([firstUpload]),
    firstDownload: summary([firstDownload]),
    // What a game would write by hand: the whole save, compressed.
    whole: {
      bytes: packed.length,
      uploadMs: medianMs(3, () => compressText(JSON.stringify(state))),
      downloadMs: medianMs(3, () => JSON.parse((expandText(packed) as { text: string }).text)),
    },
  };
}
