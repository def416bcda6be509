import { mockWx } from '@savekit/testing';
import { expect, it } from 'vitest';
import { game, open, store } from './game';

function sellSword(wx, definition = game()) {
  const { save } = open(wx, definition);
  delete save.data.bag.sword;
  save.flush();
  return save;
}

it('keeps a deleted default deleted through a migration that adds another', () => {
  const wx = mockWx();
  sellSword(wx);
  const defaults = () => ({ gold: 5, bag: { sword: 1, map: 1 } });
  const v2 = game({ version: 2, defaults, migrations: { 2: ({ bag }) => ({ bag }) } });
  for (const steps of [['v1->v2'], []]) {
    const opened = open(wx, v2);
    expect([opened.steps, opened.save.data]).toEqual([steps, { gold: 5, bag: { map: 1 } }]);
  }
});

it('keeps it deleted through a build that has no such default', () => {
  const wx = mockWx();
  sellSword(wx);
  store(open(wx, game({ defaults: () => ({ bag: {} }) })).save, { gold: 1, added: {} });
  expect(open(wx).save.data.bag).toEqual({});
});

it('keeps it deleted in a restore point, and brings it back on reset', () => {
  const save = sellSword(mockWx());
  save.reset();
  expect(save.data.bag).toEqual({ sword: 1 });
  save.restore(save.restorePoints()[0].id);
  expect(save.data.bag).toEqual({});
});

it('keeps stripped fields stored until the game removes their parent', () => {
  const wx = mockWx();
  store(open(wx).save, { pets: ['cat'], bag: { sword: { rune: 1, level: 1 }, bow: { rune: 2, level: 1 } } });
  const parse = ({ gold, bag }) => ({
    gold,
    bag: Object.fromEntries(Object.entries(bag).map(([name, { level }]) => [name, { level }])),
  });
  const { save } = open(wx, game({ parse }));
  expect(save.data).toEqual({ gold: 0, bag: { sword: { level: 1 }, bow: { level: 1 } } });
  delete save.data.bag.bow;
  save.flush();
  save.data.bag.bow = { level: 2 };
  save.flush();
  expect(open(wx).save.data).toEqual({
    gold: 0,
    pets: ['cat'],
    bag: { sword: { level: 1, rune: 1 }, bow: { level: 2 } },
  });
});

it('remembers a new default that is deleted before anything is stored', () => {
  for (const failsFirst of [false, true]) {
    const wx = mockWx();
    store(open(wx).save, { gold: 1 });
    const withShield = game({ defaults: () => ({ bag: { shield: 1 } }) });
    const { save } = open(wx, withShield);
    if (failsFirst) {
      wx.mock.failWrites();
      expect(store(save, { gold: 2 }).ok).toBe(false);
      wx.mock.heal();
    }
    delete save.data.bag.shield;
    save.flush();
    expect(open(wx, withShield).save.data.bag).toEqual({ sword: 1 });
  }
});

it('keeps a default deleted through a build that strips its parent', () => {
  const wx = mockWx();
  sellSword(wx);
  store(open(wx, game({ parse: ({ gold }) => ({ gold }) })).save, { gold: 1 });
  expect(open(wx).save.data).toEqual({ gold: 1, bag: {} });
});

it('stores a new default, however long, on the first flush', () => {
  for (const seed of ['short', 'long'.repeat(2000)]) {
    const wx = mockWx();
    store(open(wx).save, { gold: 1 });
    open(wx, game({ defaults: () => ({ seed }) })).save.flush();
    expect(open(wx).save.data.seed).toBe(seed);
  }
});

it('stores random defaults on the first flush', () => {
  const wx = mockWx();
  let launches = 0;
  const seeded = game({ defaults: () => ({ seed: ++launches }) });
  const { save } = open(wx, seeded);
  expect(save.flush().ok).toBe(true);
  expect(open(wx, seeded)).toMatchObject({ origin: 'loaded', save: { data: save.data } });
});

it('remembers the first defaults though the first try to store them fails', () => {
  const wx = mockWx();
  const { save } = open(wx);
  wx.mock.failWrites({ key: /\.start\./ });
  store(save, { gold: 1 });
  wx.mock.heal();
  store(save, { gold: 2 });
  expect(open(wx.mock.relaunch()).save.addon.firstDefaults().data).toEqual(game().defaults());
});

it('keeps a default deleted through a migration that moves its parent', () => {
  const wx = mockWx();
  sellSword(wx);
  const defaults = () => ({ inventory: { sword: 1, map: 1 } });
  const v2 = game({ version: 2, defaults, migrations: { 2: ({ bag }) => ({ inventory: bag }) } });
  expect(open(wx.mock.relaunch(), v2).save.data).toEqual({ inventory: { map: 1 } });
});
