import { decodeValue, encodeValue, pickNewer } from '@savekit/core';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { SYNC_SAVE, simulate } from './cloud-simulation';

// CLOUD_SEEDS=30000 runs more. CLOUD_FIRST_SEED=<n> CLOUD_SEEDS=1 replays one, and a failure prints its steps.
const DEFAULT_SEEDS = 120;
const SEEDS = Number(process.env.CLOUD_SEEDS ?? DEFAULT_SEEDS);
const FIRST_SEED = Number(process.env.CLOUD_FIRST_SEED ?? 1);

/** The tempting protocol: whichever copy has the higher rev replaces the other. */
const HIGHER_REV_WINS = {
  ...SYNC_SAVE,
  readCopy: (text) => decodeValue(text).payload,
  start: (save, { backend }) => ({
    status: { state: 'idle' },
    on() {},
    async now() {
      try {
        const pulled = await backend.pull();
        if (!save.flush().ok) return { ok: false, reason: 'full' };
        const local = { rev: save.rev, payload: save.addon.snapshot() };
        const cloud = pulled && decodeValue(pulled.text);
        if (cloud && encodeValue(cloud.payload) === encodeValue(local.payload))
          return { ok: true, outcome: 'unchanged' };
        if (pickNewer(local, cloud) === cloud) {
          save.addon.commit({ replace: { snapshot: cloud.payload, cause: 'cloud' } });
          return { ok: true, outcome: 'downloaded' };
        }
        await backend.push({ tag: `${local.rev}`, text: encodeValue(local) }, pulled?.tag ?? null);
        return { ok: true, outcome: 'uploaded' };
      } catch {
        return { ok: false, reason: 'offline' };
      }
    },
  }),
};

const withRules = (rules) => ({
  ...SYNC_SAVE,
  start: (save, options) => SYNC_SAVE.start(save, { ...options, merge: { ...options.merge, ...rules } }),
});

/** Each is a way in which sync could be wrong without a word, with the part of the save in which the oracle must see it. */
const MISTAKES = [
  [
    'records merged by position',
    'herd',
    withRules({
      'herd.*': undefined,
      herd: (base, local, cloud) =>
        local.map(({ id, xp }, at) => ({ id, xp: xp + cloud[at].xp - base[at].xp })),
    }),
  ],
  ['a level that outlives its prestige', 'run', withRules({ run: 'max' })],
  ['a repeated item taken for one', 'scrolls', withRules({ scrolls: 'union' })],
  [
    'an order paid on two devices',
    'counters',
    {
      ...SYNC_SAVE,
      deliver(save, id, change) {
        const delivered = save.data.delivered ?? [];
        if (!delivered.includes(id)) change(Object.assign(save.data, { delivered: [...delivered, id] }));
        return save.flush();
      },
      start: withRules({ delivered: 'union' }).start,
    },
  ],
];

/**
 * Of the meetings of two sides' play, the share that may end in a question. Asking always would lose nothing either.
 * Long runs give 0.01, 0.2 and 0.55, and each limit leaves room for a sample's spread.
 */
const MOST_ASKED = { 'no hardship': 0.04, 'one hardship': 0.23, 'many hardships': 0.6 };

/** A run that never gets here proves too little. */
const EVENTS = [
  ...[
    'uploaded',
    'downloaded',
    'merged',
    'offline',
    'full',
    'future_version',
    'other_account',
    'account moves',
    'pauses',
  ],
  ...['no_rule', 'no_base', 'replaced', 'diverged', 'cloned', 'once'].map((cause) => `asked: ${cause}`),
];

// A killed game's sync warns that it cannot go on.
beforeEach(() => vi.spyOn(console, 'warn').mockImplementation(() => {}).mockRestore);

describe('the cloud simulation', () => {
  it(`loses and doubles nothing in ${SEEDS} seeds, converges, and seldom asks`, {
    timeout: 60_000 + SEEDS * 2000,
  }, async () => {
    const totals = {};
    const groups = Object.keys(MOST_ASKED).map((name) => ({ name, merges: 0, questions: 0 }));
    for (let seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
      const { violations, activities, hardships, log, counts } = await simulate(seed);
      if (violations.length > 0) {
        expect.fail(
          `Seed ${seed} (${activities}; ${hardships}): ${violations[0].message}\n${log.join('\n')}`,
        );
      }
      for (const [event, count] of Object.entries(counts)) totals[event] = (totals[event] ?? 0) + count;
      const group = groups[Math.min(hardships.length, 2)];
      group.merges += counts.merges ?? 0;
      group.questions += counts.questions ?? 0;
    }
    if (process.env.CLOUD_SEEDS) for (const table of [totals, groups]) console.table(table);
    // A replay of a few seeds is too small a sample for these.
    if (SEEDS < DEFAULT_SEEDS) return;
    expect(EVENTS.filter((event) => !totals[event])).toEqual([]);
    for (const { name, merges, questions } of groups) {
      expect(questions / (questions + merges), name).toBeLessThanOrEqual(MOST_ASKED[name]);
    }
  });

  it('replays from its seed', async () => {
    for (const seed of [3, 8]) expect(await simulate(seed)).toEqual(await simulate(seed));
    expect((await simulate(3)).log).not.toEqual((await simulate(7)).log);
  });

  it.each(MISTAKES)('catches %s', async (_, part, protocol) => {
    let caught: object | undefined;
    for (let seed = 4; seed <= 200 && !caught; seed += 4) {
      const { violations } = await simulate(seed, protocol);
      caught = violations.find(({ kind, message }) => kind === 'miscounted' && message.startsWith(part));
    }
    expect(caught).toBeDefined();
  });

  it('catches "higher rev wins" losing progress, with no more than the everyday faults', async () => {
    const kinds = [];
    for (let seed = 4; seed <= 40; seed += 4)
      kinds.push((await simulate(seed, HIGHER_REV_WINS)).violations[0]?.kind);
    expect(kinds.filter((kind) => kind === 'lost').length).toBeGreaterThanOrEqual(9);
  });
});
