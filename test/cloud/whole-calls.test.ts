// A `once` call that runs again on another save is carried whole, or not at all.

import { memoryBackend } from '@savekit/cloud';
import { bind, saveStorage } from '@savekit/core';
import { describe, expect, it } from 'vitest';
import { game } from '../cases/cloud-game';
import { phone } from './devices';

const optionsOf = (fields, merge) => ({
  definition: game({ gold: 0, ...fields }),
  merge: { gold: 'sum', ...merge },
});

const call = (change) => (save) => save.once('call', change);

function buyBundle(save) {
  const shop = { data: { noAds: false } };
  bind(save, { field: 'shop', get: () => shop.data, set: (data) => Object.assign(shop, { data }) });
  save.once('call', (data) => {
    data.gold += 600;
    shop.data.noAds = true;
  });
}

describe('over a rollback from 5,000 gold to 100', () => {
  async function rolledBack({ fields, merge = {}, later = {} }, order) {
    const cloud = memoryBackend();
    const device = phone(cloud, optionsOf(fields, merge));
    const dropped = [];
    device.sync.on('dropped', (id) => dropped.push(id));
    await device.play({ gold: 100 });
    await device.play({ gold: 5000, ...later });
    order(device.save);
    cloud.restore(0);
    await device.play();
    return { ...device.save.data, dropped };
  }

  it('a bundle keeps the part that it gave through a manager', async () => {
    const result = await rolledBack({ fields: { shop: { noAds: false } } }, buyBundle);
    expect(result).toEqual({ gold: 700, shop: { noAds: true }, dropped: [] });
  });

  it('a bundle keeps the part that it gave through a list that the game holds', async () => {
    function order(save) {
      const { skins } = save.data;
      save.once('call', (data) => {
        data.gold += 600;
        if (!skins.includes('fox')) skins.push('fox');
      });
    }
    expect(await rolledBack({ fields: { skins: [] } }, order)).toEqual({
      gold: 700,
      skins: ['fox'],
      dropped: [],
    });
  });

  it.each([
    ['names', (name) => name],
    ['records', (id) => ({ id })],
  ])(
    'the sale of a sword that the older save lacks takes no other item from a list of %s',
    async (_, item) => {
      const sell = call((data) => {
        data.bag.splice(
          data.bag.findIndex((each) => (each.id ?? each) === 'sword'),
          1,
        );
        data.gold += 300;
      });
      const save = { fields: { bag: [item('stick')] }, later: { bag: [item('stick'), item('sword')] } };
      expect(await rolledBack(save, sell)).toEqual({ gold: 100, bag: [item('stick')], dropped: ['call'] });
    },
  );

  it('the sale of a sword that the older save has is carried over', async () => {
    const sell = call((data) => {
      data.bag.splice(data.bag.indexOf('sword'), 1);
      data.gold += 300;
    });
    const save = { fields: { bag: ['sword', 'stick'] }, later: { bag: ['axe', 'sword'] } };
    expect(await rolledBack(save, sell)).toEqual({ gold: 400, bag: ['stick'], dropped: [] });
  });

  it('nothing is charged for the upgrade of a sword that the older save lacks', async () => {
    const upgrade = call((data) => {
      data.gold -= 50;
      for (const item of data.bag) if (item.id === 'sword') item.level++;
    });
    const save = { fields: { bag: [] }, later: { bag: [{ id: 'sword', level: 1 }] } };
    expect(await rolledBack(save, upgrade)).toEqual({ gold: 100, bag: [], dropped: ['call'] });
  });

  it('an order is paid though the older save lacks its pending entry', async () => {
    const deliver = call((data) => {
      delete data.pending.A1;
      data.gold += 600;
    });
    const save = { fields: { pending: {} }, later: { pending: { A1: 600 } } };
    expect(await rolledBack(save, deliver)).toEqual({ gold: 700, pending: {}, dropped: [] });
  });

  it.each([
    ['a name', [], (heroes, kind) => heroes.push(kind), ['legend']],
    ['a record', [], (heroes, kind) => heroes.push({ id: kind }), [{ id: 'legend' }]],
    ['an entry', {}, (heroes, kind) => Object.assign(heroes, { [kind]: 1 }), { legend: 1 }],
  ])('a paid draw keeps its prize, as %s', async (_, heroes, add, expected) => {
    const draws = ['legend', 'slime', 'bat'];
    const draw = call((data) => add(data.heroes, draws.shift()));
    expect(await rolledBack({ fields: { heroes } }, draw)).toEqual({
      gold: 100,
      heroes: expected,
      dropped: [],
    });
  });

  it('bought potions reach their stack, which is in another cell', async () => {
    const buy = call((data) => (data.bag.find(({ type }) => type === 'potion').count += 50));
    const [bombs, potions] = ['bomb', 'potion'].map((type) => ({ type, count: 2 }));
    const result = await rolledBack(
      { fields: { bag: [bombs, potions] }, later: { bag: [{ ...potions }] } },
      buy,
    );
    expect(result).toEqual({ gold: 100, bag: [bombs, { type: 'potion', count: 52 }], dropped: [] });
  });

  it('experience is paid though it brings no level this time', async () => {
    const pack = call((data) => {
      data.xp += 100;
      data.level = 1 + Math.floor(data.xp / 1000);
    });
    const merge = { xp: 'sum', level: 'max' };
    const save = { fields: { xp: 0, level: 1 }, merge, later: { xp: 49_950, level: 50 } };
    expect(await rolledBack(save, pack)).toEqual({ gold: 100, xp: 100, level: 1, dropped: [] });
  });

  it.each([{}, { nextId: 'sum' }])(
    "a hero gets the older save's next id, with the rules %j",
    async (merge) => {
      const recruit = call((data) => data.heroes.push({ id: data.nextId++ }));
      const save = { fields: { heroes: [], nextId: 1 }, merge, later: { nextId: 9 } };
      expect(await rolledBack(save, recruit)).toEqual({
        gold: 100,
        heroes: [{ id: 1 }],
        nextId: 2,
        dropped: [],
      });
    },
  );

  it('a bundle with a random id keeps a part that changed nothing at first', async () => {
    const bundle = call((data) => {
      data.vip = true;
      data.bag.push({ id: Math.random() });
    });
    const result = await rolledBack({ fields: { bag: [], vip: false }, later: { vip: true } }, bundle);
    expect(result).toMatchObject({ vip: true, bag: [{}], dropped: [] });
  });

  it('a purchase does not overdraw coins that are kept as text', async () => {
    function buy(save) {
      const storage = saveStorage(save);
      save.once('call', () => storage.setItem('coins', storage.getItem('coins') - 3000));
    }
    const save = { fields: { storage: { coins: '100' } }, later: { storage: { coins: '5000' } } };
    expect(await rolledBack(save, buy)).toEqual({ gold: 100, storage: { coins: '100' }, dropped: ['call'] });
  });

  it.each([
    [-3000n, 100n, ['call']],
    [600n, 700n, []],
  ])('%s is added to a BigInt only if that leaves no debt', async (amount, cash, dropped) => {
    const save = { fields: { cash: 100n }, later: { cash: 10n ** 30n } };
    expect(
      await rolledBack(
        save,
        call((data) => (data.cash += amount)),
      ),
    ).toEqual({ gold: 100, cash, dropped });
  });

  it('a counter that the older save lacks does not become NaN', async () => {
    const save = { fields: { bag: {} }, merge: { bag: 'sum' }, later: { bag: { potion: 1 } } };
    const result = await rolledBack(
      save,
      call((data) => (data.bag.potion += 5)),
    );
    expect(result).toEqual({ gold: 100, bag: { potion: 5 }, dropped: [] });
  });
});

describe("at a reinstall's start-up, beside a cloud with 900 gold", () => {
  async function reinstalled({ fields, inCloud = {} }, startUp) {
    const [cloud, options] = [memoryBackend(), optionsOf(fields, {})];
    await phone(cloud, options).play({ gold: 900, ...inCloud });
    const device = phone(cloud, { ...options, everyMs: 30_000 });
    startUp(device.save);
    const outcome = await device.play();
    device.sync.close();
    return { ...device.save.data, outcome };
  }

  it('the player is asked about a bundle that gave a part through a manager', async () => {
    const result = await reinstalled({ fields: { shop: { noAds: false } } }, buyBundle);
    expect(result).toEqual({ gold: 600, shop: { noAds: true }, outcome: 'conflict' });
  });

  it("a launch counter does not make a beginner's bonus count for a veteran", async () => {
    function startUp(save) {
      save.once('call', (data) => {
        data.gold += 5;
        if (data.launches === 0) data.gems += 100;
      });
      save.data.launches++;
    }
    const result = await reinstalled(
      { fields: { gems: 0, launches: 0 }, inCloud: { launches: 40 } },
      startUp,
    );
    expect(result).toEqual({ gold: 905, gems: 0, launches: 40, outcome: 'downloaded' });
  });

  it("a total from the game's own variable does not overwrite coins that are kept as text", async () => {
    const gift = (save) => save.once('call', () => saveStorage(save).setItem('coins', 50));
    const result = await reinstalled(
      { fields: { storage: {} }, inCloud: { storage: { coins: '9000' } } },
      gift,
    );
    expect(result.outcome).toBe('conflict');
  });

  it("a beginner's bonus is not paid to a veteran, and nobody is asked", async () => {
    const daily = call((data) => {
      data.gold += 5;
      if (data.level === 1) data.gems += 100;
      data.firstDay ||= 20;
    });
    const save = { fields: { level: 1, gems: 0, firstDay: 0 }, inCloud: { level: 9, firstDay: 3 } };
    expect(await reinstalled(save, daily)).toEqual({
      gold: 905,
      level: 9,
      gems: 0,
      firstDay: 3,
      outcome: 'downloaded',
    });
  });

  it('the player is asked before a counter becomes NaN', async () => {
    const save = { fields: { bag: { potion: 1 } }, inCloud: { bag: {} } };
    const result = await reinstalled(
      save,
      call((data) => (data.bag.potion += 5)),
    );
    expect(result).toMatchObject({ bag: { potion: 6 }, outcome: 'conflict' });
  });
});
