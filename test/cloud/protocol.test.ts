import { browserHost } from '@savekit/browser';
import { backendError, memoryBackend, syncSave } from '@savekit/cloud';
import { defineSave, exportCode, importCode } from '@savekit/core';
import { mockWindow } from '@savekit/testing';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { DEVICES, launchOf, play, wechat } from '../players/launch';
import { inCloud, island, noise, once, pair, phone, RULES, slow } from './devices';

let cloud = memoryBackend();
beforeEach(() => {
  cloud = memoryBackend();
});
afterEach(() => vi.restoreAllMocks());

const variant = (changes) => defineSave({ ...island, ...changes });
const withDefaults = (more, changes = {}) =>
  variant({ defaults: () => ({ ...island.defaults(), ...more() }), ...changes });
const causeOf = (device) => device.sync.status.conflict?.cause;
const loserOf = ({ save }) => {
  save.restore(save.restorePoints().find(({ cause }) => cause === 'conflict').id);
  return save.data;
};

describe('when one side changed', () => {
  it('uploads, downloads in place, and then has nothing to do', async () => {
    const [a, b] = [phone(cloud), phone(cloud)];
    const { bag } = b.save.data;
    const replaced = vi.fn();
    b.save.on('replaced', replaced);
    expect(await a.play({ gold: 7, bag: { axe: 1 } })).toBe('uploaded');
    expect(await b.play()).toBe('downloaded');
    expect(b.save.data).toEqual(a.save.data);
    expect(b.save.data.bag).toBe(bag);
    expect(replaced.mock.calls).toEqual([[{ cause: 'cloud' }]]);
    expect([await a.play(), await b.play(), await phone(cloud, b.next()).play()]).toEqual(
      Array(3).fill('unchanged'),
    );
    expect(cloud.history()).toHaveLength(1);
  });

  it('uploads nothing from an untouched install', async () => {
    expect(await phone(cloud).play()).toBe('unchanged');
    expect(cloud.history()).toEqual([]);
  });

  it('writes nothing and copies nothing when idle, after a relaunch too', async () => {
    const [a, b] = await pair(cloud);
    for (const device of [a, phone(cloud, b.next())]) {
      device.launch.mock.resetCalls();
      const snapshot = vi.spyOn(device.save.addon, 'snapshot');
      expect(await device.play()).toBe('unchanged');
      expect(device.launch.mock.calls).toMatchObject({ set: 0, remove: 0, list: 0 });
      expect(snapshot).not.toHaveBeenCalled();
    }
  });

  it('carries every kind of value, and compresses', async () => {
    const values = {
      map: new Map([[1, new Set([2n])]]),
      when: new Date(5),
      best: Infinity,
      log: Array(5000).fill('again'),
    };
    await phone(cloud).play(values);
    const b = phone(cloud);
    await b.play();
    expect(b.save.data).toMatchObject(values);
    expect(cloud.history()[0].text.length).toBeLessThan(1000);
  });

  it.each(DEVICES)('carries a 2 MB save on %s', async (_, device) => {
    const rows = Array.from({ length: 60_000 }, (_, id) => ({
      id,
      name: `岛${(id * 7919) % 10_007}`,
      xp: id % 97,
    }));
    const [a, b] = [phone(cloud, { launch: device() }), phone(cloud, { launch: device() })];
    expect([await a.play({ rows }), await b.play()]).toEqual(['uploaded', 'downloaded']);
    expect([await a.play({ gold: 101 }), await b.play({ gold: 102 })]).toEqual(['uploaded', 'merged']);
    const text = JSON.stringify(phone(cloud, b.next()).save.data);
    expect(text.length).toBeGreaterThan(2_000_000);
    expect(text === JSON.stringify({ ...a.save.data, gold: 103 })).toBe(true);
  });

  it('keeps a deleted default deleted, through a download and a merge', async () => {
    const [a, b] = await pair(cloud, { merge: { ...RULES, bag: 'sum' } });
    await a.play({ bag: {} });
    expect(await b.play({ gold: 201 })).toBe('merged');
    await a.play({ gold: 202 });
    expect(a.save.addon.snapshot().deleted).toEqual([['bag', 'sword']]);
    const c = phone(cloud);
    await c.play();
    expect([phone(cloud, b.next()).save.data.bag, phone(cloud, c.next()).save.data.bag]).toEqual([{}, {}]);
  });

  it('never takes an error for an empty cloud', async () => {
    await phone(cloud).play({ level: 40 });
    const push = vi.fn();
    for (const [pull, reason] of [
      [() => Promise.reject({ errMsg: 'request:fail' }), 'offline'],
      [() => JSON.parse(''), 'backend_failed'],
      [async () => undefined, 'backend_failed'],
      [async () => ({ tag: 't' }), 'backend_failed'],
    ]) {
      expect(await phone(cloud, { backend: { pull, push } }).play({ gold: 1 })).toBe(reason);
    }
    expect(push).not.toHaveBeenCalled();
  });

  it('uploads again when the cloud went backwards or was emptied', async () => {
    const [a, b] = await pair(cloud);
    await a.play({ gold: 250 });
    await b.play();
    for (const writes of [1, 99]) {
      cloud.rollBack(writes);
      expect(await b.play()).toBe('uploaded');
      expect(inCloud(cloud).gold).toBe(250);
    }
    await a.play();
    expect(a.save.data.gold).toBe(250);
  });
});

describe('when both sides changed', () => {
  it('merges against the base, also when the sides are equal', async () => {
    const [a, b] = await pair(cloud);
    await a.play({ gold: 210, level: 4, unlocked: [1] });
    expect(await b.play({ gold: 210, level: 3, unlocked: [2] })).toBe('merged');
    expect(await a.play()).toBe('downloaded');
    for (const data of [a.save.data, b.save.data, inCloud(cloud)]) {
      expect(data).toMatchObject({ gold: 220, level: 4, unlocked: [1, 2] });
    }
  });

  it.each([
    [
      'before',
      (launch) =>
        Object.assign(play(launch, island).save, { data: { ...island.defaults(), gold: 105 } }).close(),
    ],
    ['after', () => {}],
  ])('merges a new install, played %s sync began, against the defaults', async (_, earlier) => {
    await phone(cloud).play({ gold: 130 });
    const launch = wechat();
    earlier(launch);
    const b = phone(cloud, { launch: launch.relaunch() });
    expect(await b.play({ gold: 105 })).toBe('merged');
    expect(b.save.data.gold).toBe(135);
  });

  it('keeps device values apart without uploading for ever, and gives them to a new install', async () => {
    const [a, b] = await pair(cloud);
    expect(await a.play({ name: 'no rule', settings: { volume: 1 } })).toBe('uploaded');
    expect(await b.play({ settings: { volume: 9 } })).toBe('merged');
    expect(await a.play()).toBe('downloaded');
    expect([await phone(cloud, a.next()).play(), await b.play()]).toEqual(['unchanged', 'unchanged']);
    const c = phone(cloud);
    await c.play();
    expect([a, b, c].map(({ save }) => save.data.settings.volume)).toEqual([1, 9, 9]);
    expect(b.save.data.name).toBe('no rule');
  });

  it('still sums when the saves are equal and a changed field has no rule', async () => {
    const [a, b] = await pair(cloud);
    await a.play({ gold: 210, name: 'same' });
    expect([await b.play({ gold: 210, name: 'same' }), inCloud(cloud).gold]).toEqual(['merged', 220]);
  });

  it('never sums an adopted save', async () => {
    const definition = variant({ adopt: (old) => ({ version: 1, data: JSON.parse(old.get('old')) }) });
    const adopting = (data) =>
      phone(cloud, { definition, launch: wechat({ entries: { old: JSON.stringify(data) } }) });
    expect(await adopting({ gold: 500 }).play()).toBe('uploaded');
    expect(await adopting({ gold: 500 }).play()).toBe('downloaded');
    expect(await adopting({ gold: 500, level: 3 }).play()).toBe('merged');
    const richer = adopting({ gold: 700 });
    expect([await richer.play(), causeOf(richer)]).toEqual(['conflict', 'no_base']);
    expect(inCloud(cloud)).toMatchObject({ gold: 500, level: 3 });
  });

  it.each([
    ['no_rule', { name: 'a' }, { gold: 201 }],
    ['below_zero', { gold: 50 }, { gold: 50 }],
    ['invalid', { gold: 700 }, { gold: 701 }],
  ])('overwrites nothing on %s when there is no handler', async (cause, theirs, ours) => {
    const [a, b] = await pair(cloud, {
      definition: variant({ parse: z.looseObject({ gold: z.number().max(1000) }) }),
    });
    await a.play(theirs);
    expect([await b.play(ours), causeOf(b)]).toEqual(['conflict', cause]);
    expect(b.save.data).toMatchObject(ours);
    expect(inCloud(cloud)).toEqual(a.save.data);
  });

  it('retries when another device wins the race, and gives up as busy if it always does', async () => {
    const a = phone(cloud);
    await a.play({ gold: 200 });
    let races = 0;
    const b = phone(cloud, {
      backend: slow(
        cloud,
        (call) => call === 'pull' && races-- > 0 && a.play({ gold: a.save.data.gold + 1 }),
      ),
    });
    await b.play();
    await a.play({ gold: 200, level: 2 });
    races = 2;
    expect(await b.play({ gold: 300 })).toBe('merged');
    expect(inCloud(cloud).gold).toBe(302);
    await a.play();
    await a.play({ level: 3 });
    races = 99;
    expect(await b.play({ gold: 303 })).toBe('busy');
  });
});

describe('the conflict question', () => {
  async function disagreeing(onConflict) {
    const [a, b] = await pair(cloud, { onConflict });
    await a.play({ name: 'theirs' });
    b.save.data.name = 'ours';
    return [a, b];
  }

  it.each([
    ['local', 'uploaded', 'ours', 'theirs'],
    ['cloud', 'downloaded', 'theirs', 'ours'],
  ])('takes %s, and keeps the loser', async (side, outcome, winner, loser) => {
    const onConflict = vi.fn(async () => side);
    const [a, b] = await disagreeing(onConflict);
    expect(await b.play()).toBe(outcome);
    expect(onConflict.mock.calls).toMatchObject([
      [{ local: { name: 'ours' }, cloud: { name: 'theirs' }, path: 'name' }],
    ]);
    await a.play();
    expect([a.save.data.name, b.save.data.name, inCloud(cloud).name]).toEqual([winner, winner, winner]);
    expect(loserOf(b).name).toBe(loser);
  });

  it('counts play during the question as part of the local side', async () => {
    let side = 'local';
    const [a, b] = await disagreeing(async ({ local, cloud: theirs }) => {
      local.gold = theirs.gold = -1;
      b.save.data.gold += 5;
      return side;
    });
    await b.play();
    expect(inCloud(cloud).gold).toBe(205);
    await a.play();
    await a.play({ name: 'again' });
    side = 'cloud';
    await b.play({ name: 'once more' });
    expect([b.save.data.gold, loserOf(b).gold]).toEqual([205, 210]);
  });

  it('asks again if the cloud moves or the save is reset before the answer', async () => {
    const meanwhile = [() => a.play({ level: 40 }), () => b.save.reset()];
    const asked = [];
    const [a, b] = await disagreeing(async (conflict) => {
      asked.push([conflict.local.name, conflict.cloud.level]);
      return (await meanwhile.shift()?.()) && 'local';
    });
    expect(await b.play()).toBe('conflict');
    expect(asked).toEqual([
      ['ours', 1],
      ['ours', 40],
      ['', 40],
    ]);
    expect(inCloud(cloud).level).toBe(40);
  });

  it.each([[() => 'later'], [() => Promise.reject(new Error('dismissed'))]])(
    'takes %s for no answer',
    async (onConflict) => {
      vi.spyOn(console, 'warn').mockImplementation(() => {});
      const [, b] = await disagreeing(onConflict);
      expect(await b.play()).toBe('conflict');
      expect([b.save.data.name, inCloud(cloud).name]).toEqual(['ours', 'theirs']);
    },
  );

  it('can be answered with choose while the handler is still waiting', async () => {
    const [, b] = await disagreeing(() => new Promise(() => {}));
    const first = b.play();
    await vi.waitFor(() => expect(b.sync.status.state).toBe('conflict'));
    expect([await b.sync.choose('local'), await first]).toEqual([
      { ok: true, outcome: 'uploaded' },
      'uploaded',
    ]);
    expect(inCloud(cloud).name).toBe('ours');
  });

  it('stands through a network failure', async () => {
    const [, b] = await disagreeing(undefined);
    await b.play();
    b.network.failNext('pull', 'lost_request');
    expect(await b.sync.choose('local')).toMatchObject({ reason: 'offline' });
    expect(b.sync.status).toMatchObject({ state: 'offline', conflict: { cause: 'no_rule' } });
    b.network.failNext('push', 'lost_request');
    await b.sync.choose('local');
    expect(b.sync.status.conflict).toBeUndefined();
    expect([await b.play(), inCloud(cloud).name]).toEqual(['uploaded', 'ours']);
  });

  it('can be answered later with choose, for the cloud copy that was shown', async () => {
    const [a, b] = await disagreeing(undefined);
    expect(await b.sync.choose('local')).toMatchObject({ reason: 'conflict' });
    await a.play({ level: 40 });
    expect(await b.sync.choose('local')).toMatchObject({ reason: 'conflict' });
    expect(b.sync.status.conflict.cloud.level).toBe(40);
    expect(await b.sync.choose('local')).toEqual({ ok: true, outcome: 'uploaded' });
  });

  it.each(['local', 'cloud'])('does not take %s when the loser cannot be kept', async (side) => {
    const [a, b] = await disagreeing(() => {
      b.launch.mock.fill();
      return side;
    });
    // Longer than all that can be given up for it.
    await a.play({ log: noise(2000) });
    b.save.data.log = noise(150);
    expect(await b.play()).toBe('full');
    expect([b.save.data.name, inCloud(cloud).name]).toEqual(['ours', 'theirs']);
  });
});

describe('an upload in doubt', () => {
  it.each(['lost_request', 'lost_reply', 'late'])(
    'counts once after a %s, a kill and more play on both sides',
    async (fault) => {
      for (const arrivesFirst of [true, false]) {
        cloud = memoryBackend();
        const [a, b] = await pair(cloud);
        b.network.failNext('push', fault);
        expect(await b.play({ gold: 210 })).toBe('offline');
        if (arrivesFirst) cloud.deliverLate();
        await a.play({ gold: 201 });
        const again = phone(cloud, b.next());
        await again.play({ gold: 310 });
        cloud.deliverLate();
        expect([again.save.data.gold, inCloud(cloud).gold]).toEqual([311, 311]);
      }
    },
  );

  it('is sent again as the identical text, before anything newer', async () => {
    const a = phone(cloud);
    const push = vi.spyOn(a.network, 'push');
    a.network.failNext('push', 'lost_request');
    await a.play({ gold: 1 });
    expect(await phone(cloud, a.next()).play({ gold: 2 })).toBe('uploaded');
    expect(cloud.history()[0]).toEqual(push.mock.calls[0][0]);
    expect(inCloud(cloud).gold).toBe(2);
  });

  it('is dropped when the back end calls it too large, so that a smaller save gets through', async () => {
    const push = (copy, tag) =>
      copy.text.length > 900 ? Promise.reject(backendError('too_large', '')) : cloud.push(copy, tag);
    const a = phone(cloud, { backend: { pull: cloud.pull, push } });
    expect(await a.play({ unlocked: Array.from({ length: 900 }, (_, n) => n * n) })).toBe('too_large');
    expect(await a.play({ unlocked: [1] })).toBe('uploaded');
  });

  it('is not sent unless it could be stored first', async () => {
    const a = phone(cloud, {
      backend: slow(
        cloud,
        once('pull', () => a.launch.mock.fill()),
      ),
    });
    expect(await a.play({ gold: 1 })).toBe('full');
    expect(cloud.history()).toEqual([]);
  });
});

describe('play during a sync', () => {
  it.each(['pull', 'push'])('is kept when it happens during the %s', async (call) => {
    await phone(cloud).play({ gold: 150 });
    const b = phone(cloud, {
      backend: slow(
        cloud,
        once(call, () => (b.save.data.gold += 7)),
      ),
    });
    expect(await b.play(call === 'push' ? { level: 2 } : {})).toBe('merged');
    expect([b.save.data.gold, inCloud(cloud).gold]).toEqual([157, 157]);
  });

  it('drops a read that returns after another sync of the save has moved on', async () => {
    const [a, b] = await pair(cloud);
    await a.play({ gold: 210 });
    const overtake = async () => {
      await b.play();
      await a.play({ gold: 220 });
      await b.play({ gold: 215 });
    };
    const late = syncSave(b.save, {
      backend: slow(cloud, once('pull', overtake)),
      account: 'ann',
      merge: RULES,
      everyMs: 0,
    });
    const push = vi.spyOn(cloud, 'push');
    expect(await late.now()).toEqual({ ok: true, outcome: 'unchanged' });
    expect([b.save.data.gold, inCloud(cloud).gold, push.mock.calls]).toEqual([225, 225, []]);
  });

  it('does not keep now() from ending', async () => {
    const a = phone(cloud, { backend: slow(cloud, () => a.save.data.gold++) });
    expect(await a.play()).toBe('uploaded');
    expect(inCloud(cloud).gold).toBe(103);
  });

  it('is uploaded when a replaced listener makes it', async () => {
    const [a, b] = await pair(cloud);
    b.save.on('replaced', () => b.save.data.level++ && b.save.flush());
    await a.play({ gold: 1 });
    await b.play();
    expect(inCloud(cloud)).toMatchObject({ gold: 1, level: 2 });
  });
});

describe('epochs', () => {
  const replacements = [
    ['reset', (save) => save.reset()],
    ['import', (save) => importCode(save, exportCode(play(wechat(), island).save))],
    [
      'restore',
      (save) => {
        save.addon.keep('daily', save.addon.snapshot(island.defaults()));
        return save.restore(save.restorePoints()[0].id);
      },
    ],
  ];

  it.each(replacements)(
    'spread a %s made while no sync ran, and ask a device that has changes',
    async (_, replace) => {
      const [a, idle] = await pair(cloud);
      const busy = phone(cloud);
      await busy.play();
      const { launch } = a.next();
      expect(replace(play(launch, island).save).ok).toBe(true);
      expect(await phone(cloud, { launch: launch.relaunch() }).play()).toBe('uploaded');
      expect([await idle.play(), idle.save.data.gold, loserOf(idle).gold]).toEqual(['downloaded', 100, 200]);
      expect([await busy.play({ gold: 201 }), causeOf(busy)]).toEqual(['conflict', 'replaced']);
    },
  );

  it.each(replacements)(
    'never let a %s replace progress that the device has not seen',
    async (_, replace) => {
      const [a, b] = await pair(cloud);
      await a.play({ level: 40 });
      const stranger = phone(cloud);
      stranger.save.data.gold++;
      stranger.save.flush();
      for (const device of [b, stranger]) {
        replace(device.save);
        expect(await device.play()).toBe('conflict');
      }
      expect(inCloud(cloud).level).toBe(40);
    },
  );

  it("keep the cloud's save when a restore from a failed open replaces it", async () => {
    const a = phone(cloud);
    const log = Array.from({ length: 2000 }, (_, n) => n);
    await a.play({ level: 2 });
    a.save.addon.keep('daily', a.save.addon.snapshot());
    await a.play({ level: 40, log });
    const { launch } = a.next();
    for (const [key, text] of Object.entries(launch.stored())) {
      if (text.includes('1998,1999')) launch.mock.entries.set(key, '?');
    }
    const opened = launch.tryOpen(island);
    opened.restore(opened.restorePoints()[0].id).save.close();
    const again = phone(cloud, { launch: launch.relaunch() });
    expect([await again.play(), inCloud(cloud).level]).toEqual(['uploaded', 2]);
    expect(loserOf(again)).toMatchObject({ level: 40, log });
  });

  it('do not double progress that a code carried from a phone that had never synced', async () => {
    const [old, fresh] = [phone(cloud), phone(cloud)];
    old.save.data.gold = 900;
    importCode(fresh.save, exportCode(old.save));
    await fresh.play({ level: 2 });
    expect(await old.play()).toBe('conflict');
    expect(inCloud(cloud).gold).toBe(900);
  });
});

describe('receipts', () => {
  const cloneOf = (device, options) =>
    phone(cloud, { launch: wechat({ entries: device.launch.stored() }), ...options });

  it('show a cloud that went back and was written to, and one answer settles it for all', async () => {
    const [a, b] = await pair(cloud);
    await a.play({ gold: 210 });
    const c = phone(cloud);
    await c.play();
    cloud.rollBack();
    await b.play({ gold: 205 });
    expect([await a.play(), causeOf(a)]).toEqual(['conflict', 'diverged']);
    await a.sync.choose('cloud');
    expect([await c.play(), c.save.data.gold]).toEqual(['downloaded', 205]);
  });

  it('show a clone that was made before sync began, whose shared progress must not be summed', async () => {
    const launch = wechat();
    const { save } = play(launch, island);
    save.data.gold = 5000;
    save.close();
    const clone = cloneOf({ launch });
    await phone(cloud, { launch: launch.relaunch() }).play();
    expect([await clone.play(), causeOf(clone), inCloud(cloud).gold]).toEqual([
      'downloaded',
      undefined,
      5000,
    ]);
  });

  it('tell two clones apart across a cloud that went back', async () => {
    const [a] = await pair(cloud);
    const clone = cloneOf(a);
    await a.play({ gold: 201 });
    await a.play({ gold: 202 });
    cloud.rollBack(2);
    await clone.play({ level: 40 });
    expect(await a.play()).toBe('conflict');
    expect(inCloud(cloud).level).toBe(40);
  });

  it('differ between installs when Math.random and the clock are fixed, and leave Math.random alone', async () => {
    vi.spyOn(Date, 'now').mockReturnValue(1);
    const random = vi.spyOn(Math, 'random').mockReturnValue(0);
    const [a, b] = [phone(cloud), phone(cloud)];
    random.mockClear();
    await a.play({ gold: 110 });
    expect([await b.play({ gold: 110 }), b.save.data.gold]).toEqual(['merged', 120]);
    expect(random).not.toHaveBeenCalled();
  });
});

describe('builds', () => {
  const second = variant({
    version: 2,
    defaults: () => ({ ...island.defaults(), gold: 1000 }),
    migrations: { 2: (old) => ({ ...old, gold: old.gold * 10 }) },
  });

  it('migrate the base and the cloud, and do not count a migration as a change', async () => {
    const [a, b] = await pair(cloud);
    const updated = phone(cloud, b.next({ definition: second }));
    expect(await updated.play()).toBe('unchanged');
    await a.play({ gold: 203 });
    expect([await updated.play({ gold: 2005 }), updated.save.data.gold]).toEqual(['merged', 2035]);
  });

  it('never upload over a newer schema, even by choice', async () => {
    const [a, b] = await pair(cloud, { onConflict: () => 'local' });
    await phone(cloud, a.next({ definition: second })).play({ level: 2 });
    b.save.reset();
    expect(await b.play()).toBe('future_version');
    expect(await b.sync.choose('local')).toMatchObject({ reason: 'future_version' });
    expect(cloud.history()).toHaveLength(2);
  });

  it("take a later build's field without a rule for it", async () => {
    const [a, b] = await pair(cloud);
    await phone(cloud, a.next({ definition: withDefaults(() => ({ pets: [] })) })).play({ pets: ['cat'] });
    expect(await b.play({ gold: 201 })).toBe('merged');
    expect(inCloud(cloud)).toMatchObject({ gold: 201, pets: ['cat'] });
  });

  it('do not upload what parse would refuse, nor loop on what it tightens', async () => {
    const definition = variant({ parse: z.looseObject({ gold: z.number().min(0).transform(Math.floor) }) });
    const a = phone(cloud, { definition });
    expect(await a.play({ gold: -1 })).toBe('invalid');
    expect([await a.play({ gold: 1.5 }), await phone(cloud, a.next()).play()]).toEqual([
      'uploaded',
      'unchanged',
    ]);
  });
});

describe('random defaults', () => {
  let draws = 0;
  const definition = withDefaults(() => ({ seed: ++draws, gold: 100 + draws }));

  it('let an untouched install download, and a played one merge its exact gains', async () => {
    const a = phone(cloud, { definition });
    await a.play({ gold: 500 });
    expect(await phone(cloud, phone(cloud, { definition }).next()).play()).toBe('downloaded');
    const played = phone(cloud, { definition });
    expect(await played.play({ gold: played.save.data.gold + 5 })).toBe('merged');
    expect(played.save.data).toMatchObject({ gold: 505, seed: a.save.data.seed });
  });

  it('are known for an install that was played before sync began', async () => {
    await phone(cloud, { definition }).play({ gold: 500 });
    const launch = wechat();
    const { save } = play(launch, definition);
    save.data.gold += 5;
    save.close();
    const b = phone(cloud, { definition, launch: launch.relaunch(), merge: { ...RULES, seed: 'device' } });
    expect([await b.play(), b.save.data.gold]).toEqual(['merged', 505]);
  });
});

describe('an expendable field that was left out', () => {
  const definition = withDefaults(() => ({ replays: [] }), { expendable: ['replays'] });
  const replays = Array.from({ length: 5 }, (_, n) => `replay ${n}`);

  async function afterLeavingOut() {
    const a = phone(cloud, { definition });
    await a.play({ replays: [...replays] });
    a.launch.mock.fill();
    a.save.data.replays.push('x'.repeat(50_000));
    a.save.data.gold = 7;
    expect(a.save.flush()).toMatchObject({ ok: true, leftOut: ['replays'] });
    a.launch.mock.heal();
    return a.next();
  }

  it('stops the sync when it is past the size limit', async () => {
    const a = phone(cloud, { definition });
    await a.play({ replays: [...replays] });
    expect(await a.play({ gold: 7, replays: ['x'.repeat(4_100_000)] })).toBe('too_large');
    expect(inCloud(cloud).replays).toEqual(replays);
  });

  it('is synced when it alone changes while there is still no room for it', async () => {
    const a = phone(cloud, { definition });
    await a.play({ replays: [...replays] });
    a.launch.mock.fill({ leave: 8000 });
    expect(await a.play({ replays: ['x'.repeat(50_000)] })).toBe('uploaded');
    a.save.data.replays.push('one more');
    expect(a.save.flush().leftOut).toEqual(['replays']);
    expect([await a.play(), inCloud(cloud).replays[1]]).toEqual(['uploaded', 'one more']);
    expect([await a.play(), a.sync.status.pending]).toEqual(['unchanged', false]);
  });

  it('is not synced as a change, and comes back', async () => {
    const a = phone(cloud, await afterLeavingOut());
    expect(a.save.data.replays).toEqual([]);
    await a.play();
    expect(inCloud(cloud)).toMatchObject({ gold: 7, replays });
    expect(a.save.data.replays).toEqual(replays);
  });

  it.each(['before', 'after'])('is joined with what was added %s sync began', async (when) => {
    let options = await afterLeavingOut();
    if (when === 'before') {
      const { save } = play(options.launch, definition);
      save.data.replays.push('new');
      save.close();
      options = { ...options, launch: options.launch.relaunch() };
    }
    await phone(cloud, options).play({ replays: ['new'] });
    expect(inCloud(cloud).replays).toEqual([...replays, 'new']);
  });
});

describe('damage', () => {
  function spoil({ save }, name) {
    expect(save.addon.attachment(name).text).toEqual(expect.any(String));
    save.addon.commit({ attachments: { [name]: '?' } });
  }

  it.each(['cloud', 'cloud.seen', 'cloud.a'])('to %s never passes for a new install', async (name) => {
    const [a, b] = await pair(cloud);
    await a.play({ gold: 210, unlocked: noise(2000) });
    spoil(b, name);
    const again = phone(cloud, b.next());
    expect([await again.play({ gold: 205 }), causeOf(again)]).toEqual(['conflict', 'no_base']);
    expect(await again.sync.choose('local')).toEqual({ ok: true, outcome: 'uploaded' });
  });

  it('to the ledger does not hide whose save it is', async () => {
    const [, b] = await pair(cloud);
    spoil(b, 'cloud');
    const empty = memoryBackend();
    const bobs = phone(empty, b.next({ account: 'bob' }));
    expect(await bobs.play()).toBe('other_account');
    const anns = phone(empty, bobs.next({ account: 'ann' }));
    expect([await anns.play(), await phone(empty).play()]).toEqual(['uploaded', 'downloaded']);
  });

  it('is not assumed from a read that throws', async () => {
    const [a, b] = await pair(cloud);
    await a.play({ gold: 210 });
    const again = phone(cloud, b.next());
    const stop = again.launch.mock.failReads({ key: /:b\./ });
    expect(await again.play()).toBe('unavailable');
    stop();
    expect([await again.play({ gold: 205 }), again.save.data.gold]).toEqual(['merged', 215]);
  });

  it('to the cloud copy changes nothing until the player chooses the local save', async () => {
    const [a] = await pair(cloud);
    const [{ tag, text }] = cloud.history();
    await cloud.push({ tag, text: text.replace('"epoch":0', '"epoch":1') }, tag);
    expect([await a.play({ gold: 5 }), await phone(cloud).play()]).toEqual(['damaged', 'damaged']);
    expect(await a.sync.choose('cloud')).toMatchObject({ reason: 'damaged' });
    expect(cloud.history()).toHaveLength(2);
    expect(await a.sync.choose('local')).toEqual({ ok: true, outcome: 'uploaded' });
    expect(inCloud(cloud).gold).toBe(5);
  });

  it("is told from another game's copy", async () => {
    await pair(cloud);
    expect(await phone(cloud, { definition: variant({ name: 'farm' }) }).play({ gold: 1 })).toBe(
      'other_game',
    );
  });
});

describe('accounts', () => {
  it('refuse a copy that was written for another one', async () => {
    await pair(cloud);
    expect(await phone(cloud, { account: 'bob' }).play()).toBe('other_account');
  });

  it('own a save from the first play, even offline, but not an untouched one', async () => {
    const [played, untouched] = [phone(cloud), phone(cloud)];
    played.save.data.gold++;
    played.save.flush();
    expect(await phone(cloud, played.next({ account: 'bob' })).play()).toBe('other_account');
    expect(await phone(cloud, untouched.next({ account: 'bob' })).play({})).toBe('unchanged');
  });

  it('follow the player that the back end names, when the account is only a label', async () => {
    const as = (player, of) => ({
      account: 'wechat',
      backend: { ...of.connect(), player: async () => player },
    });
    const a = phone(cloud, as('ann', cloud));
    await a.play({ gold: 200 });
    const bobs = memoryBackend();
    const shared = phone(bobs, a.next(as('bob', bobs)));
    expect([await shared.play(), bobs.history()]).toEqual(['other_account', []]);
    const back = phone(cloud, shared.next(as('ann', cloud)));
    expect(await back.play()).toBe('unchanged');
    const moved = phone(bobs, back.next(as('bob', bobs)));
    await moved.play();
    expect([(await moved.sync.choose('local')).ok, await moved.play()]).toEqual([true, 'unchanged']);
    expect(inCloud(bobs).gold).toBe(200);
  });

  it('wait for a login, and then take what was played', async () => {
    let account = null;
    const a = phone(cloud, { account: () => account });
    expect(await a.play({ gold: 1 })).toBe('unauthorized');
    account = 'ann';
    expect(await a.play()).toBe('uploaded');
  });

  it.each([
    ['local', true, 200],
    ['local', false, 200],
    ['cloud', true, 900],
    ['cloud', false, 100],
  ])('move a save on choose(%s), where the new account has a save: %s', async (side, hasSave, gold) => {
    const [a] = await pair(cloud);
    const bobs = memoryBackend();
    if (hasSave) await phone(bobs, { account: 'bob' }).play({ gold: 900 });
    const moved = phone(bobs, a.next({ account: 'bob' }));
    expect(await moved.play()).toBe('other_account');
    expect((await moved.sync.choose(side)).ok).toBe(true);
    await moved.play({ level: 2 });
    expect(inCloud(bobs)).toMatchObject({ gold, level: 2 });
    if (side === 'cloud') expect(loserOf(moved).gold).toBe(200);
  });
});

describe('two tabs', () => {
  it('let the stale one neither upload nor ask', async () => {
    const win = mockWindow();
    const onConflict = vi.fn();
    const played = phone(cloud, { launch: launchOf(win, browserHost) });
    const stale = phone(cloud, { launch: launchOf(win.mock.openTab(), browserHost), onConflict });
    stale.save.data.gold = 1;
    expect(await played.play({ gold: 99 })).toBe('uploaded');
    expect([await stale.play(), stale.sync.status.state]).toEqual(['other_writer', 'failed']);
    expect(onConflict).not.toHaveBeenCalled();
    stale.save.reload();
    expect([await stale.play(), inCloud(cloud).gold]).toEqual(['unchanged', 99]);
  });
});
