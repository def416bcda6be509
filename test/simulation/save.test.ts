import { setImmediate } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { simulate, type Tally } from './save/run';

// SAVE_SEED=n replays one run; SAVE_RUNS=n plays the first n seeds.
const first = Number(process.env.SAVE_SEED ?? 0);
const runs = Number(process.env.SAVE_RUNS ?? (process.env.SAVE_SEED ? 1 : 600));
const RUNS_A_BATCH = 100;

function play(from: number, count: number, wrapHost?, tally: Tally = {}) {
  for (let seed = from; seed < from + count; seed++) {
    try {
      simulate(seed, tally, wrapHost);
    } catch (error) {
      throw new Error(`Replay with SAVE_SEED=${seed}: ${error.message}`, { cause: error });
    }
  }
  return tally;
}

describe('the save under faults', () => {
  it(`keeps its promises in ${runs} runs`, { timeout: 0 }, async () => {
    const tally: Tally = {};
    for (let done = 0; done < runs; done += RUNS_A_BATCH) {
      play(first + done, Math.min(RUNS_A_BATCH, runs - done), undefined, tally);
      // A save's pending promises hold it in memory until they have run.
      await setImmediate();
    }
    if (process.env.SAVE_RUNS) console.table(tally);
    expect(tally.stored).toBeGreaterThanOrEqual(runs);
  });

  it('meets every fault of its model, and replays from a seed', () => {
    const tally = play(0, 150);
    expect(Object.keys(tally)).toEqual(
      expect.arrayContaining([
        ...['killed', 'full', 'write_failed', 'unavailable', 'key harmed', 'blank reads', 'power lost'],
        ...['older build', 'opened recovered', 'open unavailable', 'listener threw', 'second handle'],
        ...['trained through a held reference', 'stale reference', 'repeated order', 'change_failed'],
        ...['point lost', 'flushed in a race', 'stale'],
      ]),
    );
    expect(play(0, 30)).toEqual(play(0, 30));
  });

  const bugs = {
    'an adapter that does not read back': (kv) => ({ set: (key, value) => kv.set(key, value) || true }),
    'an adapter that takes a failed read for a missing key': (kv) => ({
      get(key) {
        try {
          return kv.get(key);
        } catch {
          return null;
        }
      },
    }),
    'an adapter that takes a blank read for a missing key': (kv) => ({ get: (key) => kv.get(key) || null }),
    'no second copy of the base': (kv) => ({
      set: (key, value) => /:b\.[^.]+\.1\./.test(key) || kv.set(key, value),
    }),
    "no restore point of a tab's lost play": (kv) => ({
      set: (key, value) => /:p\..*\.tab\./.test(key) || kv.set(key, value),
    }),
    'no restore point of an import': (kv) => ({
      set: (key, value) => /:p\..*\.import\./.test(key) || kv.set(key, value),
    }),
  };

  it.each(Object.entries(bugs))('catches %s', (_, bug) => {
    expect(() => play(0, 300, (host) => ({ ...host, kv: { ...host.kv, ...bug(host.kv) } }))).toThrow(
      /SAVE_SEED/,
    );
  });
});
