import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cloudRescue, generation, type MergeRules, memoryBackend, syncSave } from '@savekit/cloud';
import * as savekit from '@savekit/core';
import { checkDevice, mockWx } from '@savekit/testing';
import { wechatHost } from '@savekit/wechat';
import type { State } from '../contenders/contender';
import { generate } from '../saves';
import { median } from '../statistics';
import { duration, ratio, rounded, size } from '../units';
import type { Run } from './section';

interface Operation {
  name: string;
  /** The sizes to time it at. */
  scale: { amounts: [number, number]; show(amount: number): string };
  /** Sets up, untimed, and gives what is timed. That gives true, or `ok`, when it did its job. */
  prepare(amount: number): Action | Promise<Action>;
  /** How many times in a row the action can run. Default: once. */
  repeats?: number;
}

type Action = () => boolean | { ok: boolean } | Promise<{ ok: boolean }>;

const counted = (unit: string, ...amounts: [number, number]) => ({
  amounts,
  show: (count: number) => `${rounded(count)} ${unit}${count === 1 ? '' : 's'}`,
});
const SAVE_BYTES: Operation['scale'] = { amounts: [50_000, 500_000], show: size };

const priorityOf = () => 1;
const ENTRY = 'x'.repeat(100);

function kvWith(keys: number, capacityBytes?: number): savekit.KV {
  const entries = Object.fromEntries(
    Array.from({ length: keys }, (_, index) => [`key${1e6 + index}`, ENTRY]),
  );
  const host = wechatHost(mockWx({ entries }));
  return capacityBytes ? savekit.withQuota(host, { priorityOf, capacityBytes }).kv : host.kv;
}

const onKV = (
  name: string,
  call: (kv: savekit.KV, count: number) => boolean,
  capacityBytes?: number,
): Operation => ({
  name,
  scale: counted('key', 1, 2000),
  repeats: 200,
  prepare(keys) {
    const kv = kvWith(keys, capacityBytes);
    let count = 0;
    return () => call(kv, count++);
  },
});

const stateOf = (bytes: number): State => JSON.parse(generate('idle', bytes).json);

const FIRST = { name: 'game', version: 1, defaults: (): State => ({ gold: 0 }) };
const THIRD = {
  ...FIRST,
  version: 3,
  migrations: {
    2: (old: State) => ({ ...old, gems: 0 }),
    3: (old: State) => ({ ...old, level: old.level + 1 }),
  },
};

const HIDING = { ...FIRST, parse: ({ level: _level, ...rest }: State): State => rest };

function open(host: savekit.Host, definition: savekit.SaveDefinition<State> = FIRST): savekit.Save<State> {
  const opened = savekit.openSave(host, savekit.defineSave(definition), { autosaveMs: 0 });
  if (!opened.ok) throw new Error(opened.message);
  return opened.save;
}

function stored(bytes: number, host = savekit.memoryHost()): savekit.Save<State> {
  const save = open(host);
  save.data = stateOf(bytes);
  save.flush();
  return save;
}

const onSave = (name: string, prepare: Operation['prepare']): Operation => ({
  name,
  scale: SAVE_BYTES,
  prepare,
});

function earn(save: savekit.Save<State>): savekit.FlushResult {
  save.data.gold++;
  return save.flush();
}

const onFlushes = (
  name: string,
  prepare: (save: savekit.Save<State>) => (count: number) => { ok: boolean },
  createHost = savekit.memoryHost,
): Operation => ({
  ...onSave(name, (bytes) => {
    const step = prepare(stored(bytes, createHost()));
    let count = 0;
    step(count++);
    return () => step(count++);
  }),
  repeats: 10,
});

/** Two devices in step, and a call that syncs one and checks the outcome. */
async function devices(bytes: number, merge: MergeRules<State> = { gold: 'sum' }) {
  const backend = memoryBackend();
  const device = (save: savekit.Save<State>) => {
    const sync = syncSave(save, { backend, account: 'player', everyMs: 0, merge });
    const expect = async (outcome: string) => {
      const result = await sync.now();
      return { ok: result.ok && result.outcome === outcome };
    };
    return { save, expect };
  };
  const [phone, tablet] = [device(stored(bytes)), device(open(savekit.memoryHost()))];
  await phone.expect('uploaded');
  await tablet.expect('downloaded');
  return { phone, tablet, backend };
}

const onSync = (outcome: string, changes: { elsewhere?: boolean; here?: boolean }): Operation =>
  onSave(`sync: ${outcome}`, async (bytes) => {
    const { phone, tablet } = await devices(bytes);
    if (changes.elsewhere) {
      tablet.save.data.gold += 5;
      await tablet.expect('uploaded');
    }
    if (changes.here) phone.save.data.gold += 7;
    return () => phone.expect(outcome);
  });

const onCode = (name: string, use: (save: savekit.Save<State>, code: string) => { ok: boolean }): Operation =>
  onSave(name, (bytes) => {
    const save = stored(bytes);
    const code = savekit.exportCode(save);
    save.data.gold++;
    return () => use(save, code);
  });

function cliOn(folder: string, files: number): Action {
  const saves = join(folder, `${files}`);
  mkdirSync(saves, { recursive: true });
  const text = JSON.stringify({ version: 1, data: stateOf(2000) });
  for (let index = 0; index < files; index++) writeFileSync(join(saves, `${index}.json`), text);
  const definition = join(folder, 'definition.mjs');
  writeFileSync(
    definition,
    'export default { name: "game", version: 2, defaults: () => ({}), migrations: { 2: (old) => ({ ...old, gems: 0 }) } };',
  );
  const cli = fileURLToPath(new URL('../../../packages/cli/src/main.ts', import.meta.url));
  return () =>
    execFileSync(process.execPath, ['--import=tsx', cli, 'migrate', definition, saves], {
      maxBuffer: 2 ** 28,
    }).length > 0;
}

const operationsIn = (folder: string): Operation[] => [
  onKV('kv.get', (kv) => kv.get('key1000000') === ENTRY),
  onKV('kv.get of a missing key', (kv) => kv.get('missing') === null),
  onKV('kv.set', (kv, count) => kv.set('key1000000', `${count}`)),
  onKV('kv.set of a new key, then remove', (kv) => kv.set('new', ENTRY) && kv.remove('new')),
  onKV('kv.set under withQuota', (kv, count) => kv.set('key1000000', `${count}`), 1_000_000),
  onKV('kv.usedBytes', (kv) => kv.usedBytes() > 0),
  {
    name: 'kv.set that evicts a key',
    scale: counted('key', 200, 2000),
    repeats: 50,
    prepare(keys) {
      const kv = kvWith(keys, keys * savekit.entryBytes('key1000000', ENTRY));
      let count = 0;
      return () => kv.set(`new${1e6 + count++}`, ENTRY);
    },
  },
  onSave('migrate, two steps', (bytes) => {
    const data = stateOf(bytes);
    return () => savekit.migrate(THIRD, { version: 1, data });
  }),
  onSave('open, migrate and store', (bytes) => {
    const host = savekit.memoryHost();
    stored(bytes, host).close();
    return () => open(host, THIRD).flush();
  }),
  onSave('open with a parse that hides a field', (bytes) => {
    const host = savekit.memoryHost();
    stored(bytes, host).close();
    return () => open(host, HIDING).rev > 0;
  }),
  {
    ...onSave('flush of a new record, beside a hidden field', (bytes) => {
      const host = savekit.memoryHost();
      stored(bytes, host).close();
      const save = open(host, HIDING);
      save.data.heroes = [];
      save.flush();
      return () => save.data.heroes.push({ xp: 0 }) > 0 && save.flush();
    }),
    repeats: 10,
  },
  onSave('takeover', (bytes) => {
    const host = savekit.memoryHost();
    host.kv.set('old', generate('idle', bytes).json);
    const adopt = (old: savekit.OldStorage) => ({ version: 1, data: JSON.parse(old.get('old') as string) });
    return () => open(host, { ...FIRST, adopt }).flush();
  }),
  onSave('exportCode', (bytes) => {
    const save = stored(bytes);
    return () => savekit.exportCode(save).length > 0;
  }),
  onCode('previewCode', savekit.previewCode),
  onCode('importCode', savekit.importCode),
  onSave('reset', (bytes) => stored(bytes).reset),
  onSave('restore', (bytes) => {
    const save = stored(bytes);
    save.reset();
    return () => save.restore(save.restorePoints()[0]?.id ?? '');
  }),
  onSave('previewPoint', (bytes) => {
    const save = stored(bytes);
    save.reset();
    return () => savekit.previewPoint(save, save.restorePoints()[0]?.id ?? '');
  }),
  onSave('health', (bytes) => {
    const save = stored(bytes);
    return () => save.health().flushes > 0;
  }),
  onFlushes('once', (save) => (count) => save.once(`order:${count}`, (data) => data.gold++)),
  onFlushes('flush', (save) => () => earn(save)),
  onFlushes('flush with a bound manager', (save) => {
    const manager = { state: save.data };
    savekit.bind(save, { get: () => manager.state, set: (state) => void Object.assign(manager, { state }) });
    return () => {
      manager.state.gold++;
      return save.flush();
    };
  }),
  onFlushes('flush of a new record, beside a shared object', (save) => {
    const leader = { id: -1 };
    Object.assign(save.data, { heroes: [leader], leader });
    return (id) => {
      save.data.heroes.push({ id });
      return save.flush();
    };
  }),
  onFlushes('saveStorage: setItem, then flush', (save) => {
    const storage = savekit.saveStorage(save, 'keys');
    return (count) => {
      storage.setItem('coins', `${count}`);
      return save.flush();
    };
  }),
  onFlushes(
    'flush under withCipher',
    (save) => () => earn(save),
    () =>
      savekit.withCipher(savekit.memoryHost(), { encode: encodeURIComponent, decode: decodeURIComponent }),
  ),
  onSave('follow another tab', (bytes) => {
    const host = savekit.memoryHost();
    const follower = stored(bytes, host);
    earn(open({ kv: { ...host.kv } }));
    return follower.flush;
  }),
  onSync('unchanged', {}),
  onSync('uploaded', { here: true }),
  onSync('downloaded', { elsewhere: true }),
  onSync('merged', { here: true, elsewhere: true }),
  onSave('sync: merged, with a generation on the root', async (bytes) => {
    const { phone, tablet } = await devices(bytes, generation('level', { gold: 'sum' }));
    tablet.save.data.gold += 5;
    await tablet.expect('uploaded');
    phone.save.data.gold += 7;
    return () => phone.expect('merged');
  }),
  onSave('cloudRescue, and opening its save', async (bytes) => {
    const { backend } = await devices(bytes);
    const host = savekit.memoryHost();
    stored(bytes, host).close();
    for (const key of host.kv.keys()) host.kv.set(key, 'damaged');
    const failed = savekit.openSave(host, savekit.defineSave(FIRST), { autosaveMs: 0 });
    if (failed.ok) throw new Error('a damaged save opened');
    return async () => {
      const offer = await cloudRescue<State>({ backend, account: 'player' })(failed);
      return offer.ok ? offer.open() : offer;
    };
  }),
  {
    name: 'checkDevice, on a mock of this much storage',
    scale: { amounts: [10 * 2 ** 20, 100 * 2 ** 20], show: size },
    prepare(totalBytes) {
      const host = wechatHost(mockWx({ limits: { totalBytes, entryBytes: totalBytes / 10 } }));
      return () => checkDevice(host);
    },
  },
  {
    name: "checkDevice, beside the game's keys",
    scale: counted('key', 200, 2000),
    prepare(keys) {
      const kv = kvWith(keys);
      return () => checkDevice({ kv });
    },
  },
  {
    name: 'savekit migrate',
    scale: counted('file', 1000, 10_000),
    prepare: (files) => cliOn(folder, files),
  },
];

/** Rounds go on for this long, so a slow operation gets only one. */
const BUDGET_MS = 1500;
const MOST_ROUNDS = 15;

async function timeOf({ name, prepare, repeats = 1 }: Operation, amount: number): Promise<number> {
  const times: number[] = [];
  for (
    const endMs = performance.now() + BUDGET_MS;
    times.length < MOST_ROUNDS && performance.now() < endMs;
  ) {
    const action = await prepare(amount);
    const startMs = performance.now();
    for (let count = 0; count < repeats; count++) {
      const pending = action();
      const result = pending instanceof Promise ? await pending : pending;
      if (!(typeof result === 'boolean' ? result : result.ok))
        throw new Error(`${name} failed: ${JSON.stringify(result)}`);
    }
    times.push((performance.now() - startMs) / repeats);
  }
  return median(times);
}

/** Everything else that games call, at a usual size and at a much larger one. */
export async function operations(run: Run): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'savekit-bench-'));
  const rows = [['Operation', 'Usual size', 'Time', 'Large size', 'Time', 'Growth']];
  try {
    for (const operation of operationsIn(folder)) {
      const { amounts, show } = operation.scale;
      const [usualMs, largeMs] = [await timeOf(operation, amounts[0]), await timeOf(operation, amounts[1])];
      rows.push([
        operation.name,
        show(amounts[0]),
        duration(usualMs),
        show(amounts[1]),
        duration(largeMs),
        ratio(largeMs / usualMs),
      ]);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  run.table('Everything else: Node', rows);
}
