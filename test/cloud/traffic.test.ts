import { backendError, memoryBackend, readCloudCopy } from '@savekit/cloud';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { inCloud, noise, phone, recorded, slow } from './devices';

let cloud = memoryBackend();
beforeEach(() => {
  cloud = memoryBackend();
});
afterEach(() => vi.restoreAllMocks());

const sentChars = ({ request: { write } }) => JSON.stringify(write?.patch ?? write?.text ?? '').length;
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const isNewBase = ({ text }) => text.endsWith('"writes":[]}');

/** Two phones in step on a save whose copy is about 12 KB. */
async function largePair() {
  const [a, b] = [recorded(cloud.connect()), recorded(cloud.connect())].map(({ backend, exchanges }) => ({
    ...phone(cloud, { backend }),
    backend,
    exchanges,
  }));
  await a.play({ rows: noise(3000) });
  await b.play();
  return [a, b];
}

describe('a large save', () => {
  it('is sent, received and stored by its changes, new bases included', async () => {
    const [a, b] = await largePair();
    for (const { exchanges } of [a, b]) exchanges.length = 0;
    const costs = [];
    for (let count = 0; count < 60; count++) {
      for (let at = 0; at < 20; at++) a.save.data.rows[(count * 131 + at * 149) % 3000]++;
      a.save.flush();
      a.launch.mock.resetCalls();
      expect([await a.play(), await b.play()]).toEqual(['uploaded', 'downloaded']);
      costs.push({ ...a.launch.mock.calls });
    }
    expect(b.save.data).toEqual(a.save.data);
    expect(cloud.history().filter(isNewBase).length).toBeGreaterThan(2);
    expect([a.exchanges.length, b.exchanges.length]).toEqual([60, 60]);
    expect(mean(a.exchanges.map(sentChars))).toBeLessThan(2000);
    expect(mean(b.exchanges.map(({ reply }) => JSON.stringify(reply).length))).toBeLessThan(2000);
    expect(mean(costs.map(({ total }) => total))).toBeLessThan(20);
    expect(mean(costs.map(({ charsWritten }) => charsWritten))).toBeLessThan(8000);
  });

  it('costs one short request and no write when nothing changed, after a kill too', async () => {
    const [a, b] = await largePair();
    await a.play({ gold: 1 });
    await b.play();
    for (const { next, backend, exchanges } of [a, b]) {
      const device = phone(cloud, next({ backend }));
      exchanges.length = 0;
      device.launch.mock.resetCalls();
      expect([await device.play(), device.sync.status.pending]).toEqual(['unchanged', false]);
      expect(JSON.stringify(exchanges).length).toBeLessThan(320);
      expect(device.launch.mock.calls).toMatchObject({ set: 0, remove: 0 });
    }
  });

  it('knows after a hide that its last upload landed, with no network', async () => {
    const [a] = await largePair();
    await a.play({ gold: 1 });
    a.launch.mock.hide();
    expect(phone(cloud, a.next()).sync.status.pending).toBe(false);
  });

  it("takes a lost base from the start of the cloud's copy, and merges", async () => {
    const [a, b] = await largePair();
    await a.play({ gold: 110 });
    for (const [key, text] of Object.entries(b.launch.stored())) {
      if (text.includes('"body"')) b.launch.mock.entries.delete(key);
    }
    const again = phone(cloud, b.next());
    expect([await again.play({ gold: 105 }), inCloud(cloud).gold]).toEqual(['merged', 115]);
  });

  it('asks for the whole copy when a patch does not fit', async () => {
    const [a, b] = await largePair();
    await a.play({ gold: 1 });
    const { exchange } = b.backend;
    vi.spyOn(b.backend, 'exchange').mockImplementationOnce(async (request) => {
      const reply = await exchange(request);
      reply.copy.patch.keep--;
      return reply;
    });
    expect([await b.play(), b.save.data.gold]).toEqual(['downloaded', 1]);
  });

  it('becomes a new base when the back end refuses its appended writes as too large', async () => {
    const push = (copy, tag) =>
      copy.text.length > limit ? Promise.reject(backendError('too_large', '')) : cloud.push(copy, tag);
    let limit = Infinity;
    const a = phone(cloud, { backend: { pull: cloud.pull, push } });
    await a.play({ rows: noise(3000) });
    limit = cloud.history()[0].text.length + 400;
    for (let gold = 1; gold < 9; gold++) expect(await a.play({ gold })).toBe('uploaded');
    expect(inCloud(cloud).gold).toBe(8);
  });
});

describe('packing a new base', () => {
  /** A clock that moves with every look at it, so that each step seems long. */
  function slowMachine() {
    let nowMs = Date.now();
    vi.spyOn(Date, 'now').mockImplementation(() => {
      nowMs += 3;
      return nowMs;
    });
  }

  it('lets frames through, and keeps what is played in them', async () => {
    const a = phone(cloud);
    slowMachine();
    let frames = 0;
    const ticker = setInterval(() => frames < 5 && a.save.data.gold++ && frames++, 0);
    await a.play({ rows: noise(20_000) });
    clearInterval(ticker);
    expect([frames, inCloud(cloud).gold, a.sync.status.pending]).toEqual([5, 105, false]);
  });

  it('is overtaken by a hide, whose upload leaves inside the callback', async () => {
    const a = phone(cloud);
    await a.play({ gold: 1 });
    slowMachine();
    const result = a.play({ rows: noise(20_000) });
    await new Promise((resolve) => setTimeout(resolve, 0));
    a.save.data.gold = 2;
    expect(cloud.history()).toHaveLength(1);
    a.launch.mock.hide();
    expect(inCloud(cloud).gold).toBe(2);
    await result;
    expect([cloud.history().length, a.sync.status]).toMatchObject([2, { state: 'synced', pending: false }]);
  });
});

it.each([
  ['patches', () => cloud.connect()],
  ['whole copies', () => slow(cloud, () => {})],
])('carries any series of changes as %s, through relaunches', async (_, connect) => {
  const value = fc.anything({
    withMap: true,
    withSet: true,
    withBigInt: true,
    stringUnit: 'binary',
    maxDepth: 2,
  });
  const step = fc.record({ who: fc.nat(1), key: fc.nat(3), value, relaunches: fc.boolean() });
  const property = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 10 }), async (steps) => {
    cloud = memoryBackend();
    const phones = [0, 1].map(() => phone(cloud, { backend: connect() }));
    for (const { who, key, value: next, relaunches } of steps) {
      if (relaunches) phones[who] = phone(cloud, phones[who].next());
      phones[who].save.data.gold++;
      await phones[who].play({ [`field${key}`]: structuredClone(next) });
      expect(await phones[1 - who].play()).toBe('downloaded');
      const expected = phones[who].save.addon.snapshot().data;
      expect(phones[1 - who].save.addon.snapshot().data).toEqual(expected);
      expect(readCloudCopy(cloud.history().at(-1).text).snapshot.data).toEqual(expected);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

it("leaves the game's objects where they are through a download, and its constants alone", async () => {
  const AXE = { name: 'axe', stats: { power: 1 } };
  const heroes = () => ['mei', 'bo'].map((id) => ({ id, stats: { xp: 0 } }));
  const [a, b] = [phone(cloud), phone(cloud)];
  await b.play({ heroes: heroes(), weapon: AXE });
  await a.play();
  await a.play({ gold: 1 });
  await b.play();
  const [mei] = b.save.data.heroes;
  const { stats } = mei;
  await a.play({ heroes: heroes().reverse(), weapon: { name: 'sword', stats: { power: 9 } } });
  await b.play();
  expect(b.save.data).toEqual(a.save.data);
  expect([b.save.data.heroes[1] === mei, mei.stats === stats]).toEqual([true, true]);
  expect(AXE).toEqual({ name: 'axe', stats: { power: 1 } });
});
