import { memoryBackend } from '@savekit/cloud';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { inCloud, noise, pair, phone, RULES } from './devices';

afterEach(() => vi.restoreAllMocks());

/** Runs a sync on a machine so slow that it pauses wherever it can. Gives the number of pauses. */
async function withPauses(
  sync: () => Promise<unknown>,
  inPause: (pause: number) => unknown,
): Promise<number> {
  const { setTimeout: realTimeout } = globalThis;
  let nowMs = Date.now();
  let pauses = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => {
    nowMs += 3;
    return nowMs;
  });
  vi.spyOn(globalThis, 'setTimeout').mockImplementation((resume, ms) =>
    realTimeout(() => {
      if (ms === 0) inPause(pauses++);
      resume();
    }, ms),
  );
  await sync();
  vi.restoreAllMocks();
  return pauses;
}

/** Plays a scene once for each of its pauses, with the action in that pause, and once with the action after it. */
async function inEachPause(scene: (run: (sync, action) => Promise<void>) => Promise<void>): Promise<void> {
  let chosen = 0;
  for (let isPastTheLast = false; !isPastTheLast; chosen++) {
    await scene(async (sync, action) => {
      isPastTheLast = (await withPauses(sync, (pause) => pause === chosen && action())) <= chosen;
      if (isPastTheLast) action();
    });
  }
  expect(chosen).toBeGreaterThan(4);
}

describe('a merge that lets frames through', () => {
  /** The second phone has 5 gold to merge with the first's 10. */
  async function diverged() {
    const cloud = memoryBackend();
    const [a, b] = await pair(cloud);
    await a.play({ gold: 210 });
    b.save.data.gold = 205;
    return { cloud, b };
  }

  it.each([
    ['play', () => {}],
    ['play and a hide', (b) => b.launch.mock.hide()],
  ])('counts %s in any pause once', (_, then) =>
    inEachPause(async (run) => {
      const { cloud, b } = await diverged();
      await run(b.play, () => {
        b.save.data.gold++;
        then(b);
      });
      await b.play();
      expect([b.save.data.gold, inCloud(cloud).gold]).toEqual([216, 216]);
    }),
  );

  it('never undoes a reset in a pause', () =>
    inEachPause(async (run) => {
      const { b } = await diverged();
      await run(b.play, () => b.save.reset());
      expect(b.save.data.gold).toBe(100);
    }));

  it('ends, though the game plays in every pause', async () => {
    const { b } = await diverged();
    const pauses = await withPauses(
      async () => expect(await b.play()).toBe('merged'),
      () => b.save.data.gold++,
    );
    expect(b.save.data.gold).toBe(215 + pauses);
  });
});

describe('a first download that lets frames through', () => {
  const progress = () => ({
    gold: 200,
    rows: noise(2000),
    pets: [{ id: 'cat', born: new Date(5), toys: new Map([['ball', { worn: -0 }]]) }],
  });

  async function newPhone() {
    const cloud = memoryBackend();
    const a = phone(cloud);
    delete a.save.data.bag.sword;
    await a.play(progress());
    return { a, b: phone(cloud, { merge: { ...RULES, bag: 'sum' } }), cloud };
  }

  it('stores the whole save, and later changes to it', async () => {
    const { a, b, cloud } = await newPhone();
    const { settings } = b.save.data;
    await withPauses(b.play, () => {});
    expect(b.save.data).toEqual(a.save.data);
    expect(b.save.data.settings).toBe(settings);
    for (const { save } of [a, b]) save.data.pets[0].toys.get('ball').worn = 3;
    b.save.flush();
    expect(phone(cloud, b.next()).save.data).toEqual(a.save.data);
    expect(b.problems).toEqual([]);
  });

  it('keeps what is played in any pause', () =>
    inEachPause(async (run) => {
      const { b, cloud } = await newPhone();
      await run(b.play, () => b.save.data.gold++);
      await b.play();
      const expected = { ...progress(), gold: 201 };
      expect([phone(cloud, b.next()).save.data, inCloud(cloud)]).toMatchObject([expected, expected]);
    }));
});
