import { memoryBackend, syncSave } from '@savekit/cloud';
import { memoryHost, openSave } from '@savekit/core';
import { expect, it } from 'vitest';
import { MERGE_RULES } from '../src/merge-rules';
import { playOneMove } from '../src/rules/autoplay';
import { levelForXp } from '../src/rules/levels';
import { buy, drop } from '../src/rules/moves';
import islandSave from '../src/save';

function twoDevices() {
  const cloud = memoryBackend();
  const device = () => {
    const opened = openSave(memoryHost(), islandSave, { autosaveMs: 0 });
    if (!opened.ok) throw new Error(opened.message);
    const { save } = opened;
    const sync = syncSave(save, { backend: cloud.connect(), account: 'me', merge: MERGE_RULES, everyMs: 0 });
    const play = (moves: number) => {
      for (let move = 0; move < moves; move++) playOneMove(save.data, save.now());
      return structuredClone(save.data);
    };
    return { save, sync, play };
  };
  return [device(), device()] as const;
}

it('adds up what two devices earned offline, and leaves each its language', async () => {
  const [a, b] = twoDevices();
  const base = a.play(20);
  await a.sync.now();
  await b.sync.now();
  b.save.data.settings.language = 'zh';
  const [onA, onB] = [a.play(45), b.play(30)];

  await a.sync.now();
  expect(await b.sync.now()).toEqual({ ok: true, outcome: 'merged' });
  await a.sync.now();

  // Both used the same seed, so one merge of seeds is paid once: 2 experience, and 4 gold on this island.
  const xp = onA.xp + onB.xp - base.xp - 2;
  expect(a.save.data).toMatchObject({ gold: onA.gold + onB.gold - base.gold - 4, xp, level: levelForXp(xp) });
  expect(b.save.data).toEqual({ ...a.save.data, settings: { language: 'zh' } });
  expect(a.save.data.settings.language).toBe('auto');
});

it('pays once for a pair that both merged, and for each merge that only one made', async () => {
  const [a, b] = twoDevices();
  a.save.data.gold = 10;
  await a.sync.now();
  await b.sync.now();
  for (const { save } of [a, b]) drop(save.data, 11, 13);
  drop(b.save.data, 6, 13);
  const { gold, xp } = b.save.data;
  await a.sync.now();
  expect(await b.sync.now()).toEqual({ ok: true, outcome: 'merged' });
  expect([gold, xp]).toEqual([16, 6]);
  expect(b.save.data).toMatchObject({ gold, xp });
  expect(b.save.data.board.filter(Boolean)).toEqual([3, 3]);
});

it('asks when the same gold was spent on both', async () => {
  const [a, b] = twoDevices();
  a.save.data.gold = 50;
  await a.sync.now();
  await b.sync.now();
  buy(a.save.data);
  buy(b.save.data);
  await a.sync.now();
  expect(await b.sync.now()).toMatchObject({ ok: false, reason: 'conflict' });
  expect(b.sync.status.conflict).toMatchObject({ cause: 'rule_failed', path: 'gold' });
});
