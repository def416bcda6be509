import { type Backend, type MemoryBackend, memoryBackend } from '@savekit/cloud';
import { mockWx } from '@savekit/testing';
import { describe, expect, it, vi } from 'vitest';
import { CELLS, countPieces } from '../src/rules/board';
import type { GameState } from '../src/rules/state';
import { ruinSave, SYNC_EVERY_MS, useFakeClock, wechatPhone, wxWith } from './phone';

useFakeClock();

const boardOf = (...tiers: number[]) => Array.from({ length: CELLS }, (_, cell) => tiers[cell] ?? 0);
/** Long enough for each phone to hear from the other, and for a new install's start-up to end. */
const settle = () => vi.advanceTimersByTimeAsync(6 * SYNC_EVERY_MS);

const slowly = <Result>(result: Promise<Result>) =>
  result.then((value) => new Promise<Result>((resolve) => setTimeout(resolve, 900, value)));

/** One phone's connection, which says when it is back, as a host does. */
function linkTo(cloud: MemoryBackend) {
  const listeners = new Set<() => void>();
  const backend = cloud.connect();
  backend.onOnline = (listener) => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  };
  return {
    backend,
    set offline(isOffline: boolean) {
      backend.offline = isOffline;
      if (!isOffline) for (const listener of listeners) listener();
    },
  };
}

/** Two phones of one player, in step. */
async function inStep(state: Partial<GameState>) {
  const cloud = memoryBackend();
  const [linkA, linkB] = [linkTo(cloud), linkTo(cloud)];
  const phoneA = wechatPhone(wxWith(state), { backend: linkA.backend });
  const a = phoneA.launch();
  await settle();
  const b = wechatPhone(mockWx(), { backend: linkB.backend }).launch();
  await settle();
  expect(b.save.data).toEqual(a.save.data);
  async function apart(play: () => Promise<void>) {
    linkA.offline = linkB.offline = true;
    await play();
    linkB.offline = false;
    await settle();
    linkA.offline = false;
    await settle();
  }
  return { linkA, phoneA, a, b, apart };
}

/** Both spend the same gold, and A is asked. */
async function inConflict() {
  const phones = await inStep({ gold: 50 });
  await phones.apart(async () => {
    await phones.a.tap('48');
    await phones.b.tap('48', 'Plant');
  });
  return phones;
}

describe('the badges', () => {
  it('do not say "In sync" for a move that was made during an upload', async () => {
    const cloud = memoryBackend();
    const backend: Backend = { pull: cloud.pull, push: (...call) => slowly(cloud.push(...call)) };
    const game = wechatPhone(wxWith({ gold: 5 }), { backend }).launch();
    await settle();
    const plant = await game.find('Plant');
    game.tapAt(plant);
    const uploads = cloud.history().length;
    while (cloud.history().length === uploads) await game.screen();
    game.tapAt(plant);
    while (cloud.history().length === uploads + 1) expect(await game.screen()).toContain('Not synced yet');
    await settle();
    expect(await game.screen()).toContain('Saved In sync');
  });

  it('say "Saved" when only sync is out of room', async () => {
    const { phoneA, a } = await inStep({ gold: 5 });
    await a.drag(11, 13);
    phoneA.wx.mock.fill();
    for (let frame = 0; frame < 60; frame++) expect(await a.screen()).toContain('7 Saved');
    expect(phoneA.launch().save.data.gold).toBe(7);
  });
});

it('syncs on demand, and shows the id that support asks for', async () => {
  const cloud = memoryBackend();
  const a = wechatPhone(wxWith({ gold: 5 }), { backend: cloud }).launch();
  await a.tap('Save', 'Sync now');
  expect(await a.screen()).toMatch(/Player ID \d{3}-\d{3}-\d{4}.*The cloud has your island/);
  cloud.grant({ id: 'sorry', add: { gold: 100 } });
  await a.tap('Sync now');
  expect(await a.screen()).toMatch(/105 Saved.*A gift from support/);
  cloud.offline = true;
  await a.tap('Sync now');
  expect(await a.screen()).toContain('The cloud cannot be reached');
});

describe('play on two offline phones', () => {
  it('pays for one order once', async () => {
    const { a, b, apart } = await inStep({ board: boardOf(4, 5) });
    await apart(async () => {
      for (const game of [a, b]) await game.tap('Deliver', 'Plant');
    });
    for (const { save } of [a, b]) {
      expect(save.data).toMatchObject({ gold: 32, xp: 8, delivered: 1, planted: 2 });
      expect(save.data.board.filter(Boolean).sort()).toEqual([1, 1, 5]);
    }
  });

  it('pays for an order once when each phone built the piece itself', async () => {
    const { a, b, apart } = await inStep({ gold: 100, board: boardOf() });
    await apart(async () => {
      for (const game of [a, b]) await game.tap('48', 'Deliver');
    });
    expect(a.save.data).toMatchObject({ gold: 100 - 2 * 48 + 32, delivered: 1 });
    expect(a.save.data.board.filter(Boolean)).toEqual([4]);
  });

  it('asks when the pieces do not fit on one board, and changes none', async () => {
    const { a, b, apart } = await inStep({});
    await apart(async () => {
      for (const game of [a, b]) await game.tap(...Array(20).fill('Plant'));
    });
    expect(await a.screen()).toMatch(/Which island stays\?.*They are alike, so pick either/);
    expect([a, b].map(({ save }) => countPieces(save.data.board))).toEqual([24, 24]);
  });

  it('says what the other phone changed', async () => {
    const { a, b } = await inStep({});
    await b.drag(11, 13);
    await b.tap('Save', 'Sync now');
    await vi.advanceTimersByTimeAsync(SYNC_EVERY_MS);
    expect(await a.screen()).toContain('Gold: 0→2. Pieces: 4→3.');
  });

  it('does not ask when one phone collected energy and the other spent it', async () => {
    const { a, b, apart, phoneA } = await inStep({ energy: 10, energyAt: Date.now() });
    await apart(async () => {
      await b.tap(...Array(15).fill('Plant'));
      phoneA.wx.mock.hide();
      phoneA.wx.mock.show();
    });
    expect([a.save.data.planted, await a.screen()]).toEqual([15, expect.stringContaining('In sync')]);
  });
});

describe('the question', () => {
  it.each([
    { side: 'This device', pieces: 5, other: 6 },
    { side: 'The cloud', pieces: 6, other: 5 },
  ])('tells the sides apart, and asks again before $side stays', async ({ side, pieces, other }) => {
    const { a, b } = await inConflict();
    expect(await a.screen()).toMatch(
      /^(?!.*alike).*This device .* 5 pieces .* 2026-\S+ \S+ The cloud .* 6 pieces .* 2026-/,
    );
    await a.tap(side);
    expect(await a.screen()).toMatch(
      new RegExp(`Goes: .* ${other} pieces.*Stays: ${side} .* ${pieces} pieces`),
    );
    await a.tap('Keep it');
    await settle();
    expect([a, b].map(({ save }) => countPieces(save.data.board))).toEqual([pieces, pieces]);
    expect(await a.screen()).toMatch(/^(?!.*(Which|Another) island).*In sync/);
  });

  it('follows the cloud, and takes back a pick that was made against an older island', async () => {
    const { a, b } = await inConflict();
    await a.tap('This device');
    await b.tap('Plant');
    await settle();
    expect(await a.screen()).toMatch(/Which island stays\?.*The cloud .* 7 pieces/);
  });

  it('can be put off, and comes back with "Sync now"', async () => {
    const { a, b } = await inConflict();
    await a.tap('Decide later', 'Plant', 'Plant', 'Plant');
    await b.tap('Plant');
    await settle();
    expect(await a.screen()).not.toContain('Which island');
    await a.tap('Conflict', 'Sync now');
    expect(await a.screen()).toMatch(/This device .* 8 pieces.*The cloud .* 7 pieces/);
  });

  it('is not answered by a finger that was busy with the board', async () => {
    const { a, b, linkA } = await inStep({ gold: 50 });
    linkA.offline = true;
    for (const game of [a, b]) await game.tap('48');
    await settle();
    linkA.offline = false;
    while (!(await a.screen()).includes('Which island')) a.touch('Start', a.cell(0));
    for (let cell = 0; cell < CELLS; cell++) a.tapAt(a.cell(cell));
    const side = await a.find('The cloud');
    a.touch('Start', side);
    a.touch('End', { x: side.x + 60, y: side.y });
    expect(await a.screen()).toContain('Which island stays?');
  });
});

it('shows both islands when the other phone has started over, and offers the way back', async () => {
  const { a, b } = await inStep({ gold: 500 });
  await b.tap('Save', 'Start over', 'Start over');
  await settle();
  expect(await a.screen()).toMatch(/Before Level 1 · 500 gold.*Now Level 1 · 0 gold/);
  await a.tap('Go back to the one before', 'Restore');
  await settle();
  expect(b.save.data.gold).toBe(500);
});

describe('a new install', () => {
  it("waits for the cloud's island before it can be played", async () => {
    const { linkA } = await inStep({ gold: 500 });
    const { pull, push } = linkA.backend;
    const backend: Backend = { push, pull: (address) => slowly(pull(address)) };
    const game = wechatPhone(mockWx(), { backend }).launch();
    expect(await game.screen()).toContain('Looking in the cloud');
    await settle();
    expect(await game.screen()).toMatch(/500 Saved In sync(?!.*(Looking|island))/);
  });

  it("merges a first move that was made offline with the cloud's island", async () => {
    const { linkA } = await inStep({ gold: 500 });
    linkA.offline = true;
    const game = wechatPhone(mockWx(), { backend: linkA.backend }).launch();
    await game.drag(11, 13);
    linkA.offline = false;
    await settle();
    expect(await game.screen()).toMatch(/502 Saved In sync(?!.*island)/);
  });
});

describe('the rescue screen', () => {
  async function ruined() {
    const { phoneA, linkA } = await inStep({ gold: 500 });
    ruinSave(phoneA.wx);
    return { linkA, launch: phoneA.launch };
  }

  it("offers the cloud's island by name", async () => {
    const game = (await ruined()).launch();
    expect(await game.screen()).toContain("The cloud's island Level 1 · 500 gold");
    await game.tap("The cloud's island", 'Download');
    expect(await game.screen()).toContain('500 Saved In sync');
  });

  it.each(['online', 'offline'])(
    'does not bring the old island back unasked after starting over %s',
    async (network) => {
      const { linkA, launch } = await ruined();
      linkA.offline = network === 'offline';
      const game = launch();
      await game.tap('Start over', 'Start over');
      await settle();
      linkA.offline = false;
      await settle();
      expect(await game.screen()).toMatch(/This device Level 1 · 0 gold.*The cloud Level 1 · 500 gold/);
      await game.tap('This device', 'Keep it');
      await settle();
      expect(await game.screen()).toContain('100/100 0 Saved In sync');
    },
  );
});
