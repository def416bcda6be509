import { expect, it } from 'vitest';
import { valuesReachedBy } from './reach';

const fresh = () => ({ vip: true, gold: 5, shop: { noAds: true, buys: 1 }, skins: ['fox'] });

it('gives the values that were read or written, and leaves the same plain objects', () => {
  const data = fresh();
  const { shop } = data;
  const reached = valuesReachedBy(data, () => {
    data.vip = true;
    data.shop.buys++;
    expect([data.shop === shop, data.skins.includes('fox')]).toEqual([true, true]);
  });
  expect(reached).toEqual([['vip'], ['shop', 'buys'], ['skins']]);
  const expected = { ...fresh(), shop: { noAds: true, buys: 2 } };
  expect(JSON.stringify(data)).toBe(JSON.stringify(expected));
  expect([data, shop].map(Object.getOwnPropertyDescriptors)).toEqual(
    [expected, expected.shop].map(Object.getOwnPropertyDescriptors),
  );
});

it.each([
  ['deletes a field', (data) => delete data.shop.buys],
  ['throws', (data) => data.shop.buys++ && data.nothing.here],
  ['changes a structured clone', (data) => structuredClone(data).shop.buys++],
  ['changes an heir', (data) => Object.create(data.shop).buys++],
  [
    'changes a clone of the descriptors',
    (data) => Object.create(null, Object.getOwnPropertyDescriptors(data)).gold++,
  ],
  ['writes through a proxy', (data) => new Proxy(data.shop, {}).buys++],
  ['seals an object and changes it', (data) => Object.seal(data.shop).buys++],
])('a call that %s does the same as unwatched', (_, use) => {
  const outcome = (run) => {
    const data = fresh();
    try {
      run(data);
      return [JSON.stringify(data)];
    } catch (error) {
      return [JSON.stringify(data), `${error}`];
    }
  };
  expect(outcome((data) => valuesReachedBy(data, () => use(data)))).toEqual(outcome(use));
});
