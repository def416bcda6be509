import { applyPatch, makePatch } from '@savekit/cloud';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import type { ServerOptions } from '../src/index';
import { DAY_MS, HOUR_MS } from '../src/store/retention';
import type { Store } from '../src/store/store';
import { testServer, testStore, webPlayer } from './client';

const KEY = { player: 'web:an', name: 'island', slot: 'default' };
const MINUTE_MS = 60_000;

/** Writes texts straight to the store, as patches where it can, and remembers each. */
function writerOn(store: Store, key = KEY) {
  const texts: string[] = [];
  return {
    texts,
    async write(text: string) {
      const patch = makePatch(texts.at(-1) ?? '', text);
      const known = texts.length > 0 ? `w${texts.length}` : null;
      const tag = `w${texts.push(text)}`;
      const upload = patch ? { tag, patch } : { tag, body: Buffer.from(text) };
      const outcome = await store.sync({ ...key, issuedAt: 0, known, upload });
      expect(outcome.state).toBe('stored');
      return outcome;
    },
    async expectKeptVersionsWhole() {
      const kept = await store.versions(key);
      expect(kept[0]?.version).toBe(texts.length);
      for (const { version } of kept)
        expect((await store.read({ ...key, version }))?.text).toBe(texts[version - 1]);
      return kept;
    },
  };
}

function fakeClock(now: number): void {
  vi.useFakeTimers({ toFake: ['Date'], now });
  onTestFinished(() => void vi.useRealTimers());
}

/** Patches, and the versions that they leave, on whichever database. */
export function describeHistory(createDatabase: () => Promise<string>): void {
  const openStore = async (options: ServerOptions = {}) =>
    testStore({ database: await createDatabase(), ...options });

  async function setUp(options: ServerOptions = {}) {
    const database = await createDatabase();
    const { url } = await testServer({ database, ...options });
    return { url, an: await webPlayer(url), store: await testStore({ database, ...options }) };
  }

  describe('a sync', () => {
    it('sends and receives only what changed, and 0.1.0 still gets the whole text', async () => {
      const { an } = await setUp();
      expect((await an.sync()).body.state).toBe('same');
      await an.put({ tag: 'a' }, 'one\n岛主🏠 base\nend');
      await an.sync({ known: 'a', tag: 'b', patch: { first: 'two', keep: 10, tail: '金币\nend' } });
      await an.sync({ known: 'b', tag: 'c', patch: { first: 'three', keep: 13, tail: '\0gems\nend' } });
      const text = 'three\n岛主🏠 base\n金币\n\0gems\nend';
      expect((await an.get()).body.copy).toEqual({ tag: 'c', text });
      expect((await an.sync({ known: 'c' })).body).toEqual({ state: 'same', now: expect.any(Number) });
      const patch = { first: 'three', keep: 10, tail: '金币\n\0gems\nend' };
      expect((await an.sync({ known: 'a' })).body.copy).toEqual({ tag: 'c', patch });
      for (const known of [undefined, 'never'])
        expect((await an.sync({ known })).body.copy).toEqual({ tag: 'c', text });
      expect((await an.sync({ slot: 'other', known: 'c' })).body).toMatchObject({
        state: 'changed',
        copy: null,
      });
    });

    it('may be repeated, but not with another patch under the same tag', async () => {
      const { an, store } = await setUp();
      await an.sync({ tag: 'a', text: 'one\nbase' });
      const upload = (tail: string) =>
        an.sync({ known: 'a', tag: 'b', patch: { first: 'two', keep: 4, tail } });
      const replies = [
        ...(await Promise.all([upload('+'), upload('+')])),
        await upload('+'),
        await upload('-'),
      ];
      expect(replies.map(({ body }) => body.state)).toEqual(['stored', 'stored', 'stored', 'changed']);
      expect(await store.versions(KEY)).toHaveLength(2);
    });

    it('is refused if its patch keeps more than there is, or makes the save too large', async () => {
      const { an } = await setUp({ maxBodyBytes: 20 });
      await an.sync({ tag: 'a', text: '1\n岛岛岛岛岛' });
      const upload = (keep: number, tail: string) =>
        an.sync({ known: 'a', tag: 'b', patch: { first: '2', keep, tail } });
      expect((await upload(6, '')).body.reason).toBe('bad_request');
      expect((await upload(5, 'four')).body.reason).toBe('too_large');
      expect((await upload(3, 'nine more')).body.state).toBe('stored');
      expect((await an.get()).body.copy.text).toBe('2\n岛岛岛nine more');
    });

    it('follows those before it in its own group of writes', async () => {
      const writer = writerOn(await openStore());
      const writeNext = () => writer.write(`${writer.texts.length}\n${'.'.repeat(writer.texts.length + 1)}`);
      for (let group = 0; group < 10; group++) await Promise.all(Array.from({ length: 55 }, writeNext));
      expect(await writer.expectKeptVersionsWhole()).toHaveLength(550);
    });
  });

  describe('history', () => {
    it('keeps each version of the last hour, one an hour for two days, and one a day for 30', async () => {
      const store = await openStore();
      const writer = writerOn(store);
      const end = Date.UTC(2030, 1, 10, 12, 30);
      const everyMs = (stepMs: number, fromMs: number, toMs: number) =>
        Array.from({ length: (fromMs - toMs) / stepMs }, (_, index) => end - fromMs + index * stepMs);
      const times = [
        ...everyMs(8 * HOUR_MS, 40 * DAY_MS, 3 * DAY_MS),
        ...everyMs(30 * MINUTE_MS, 3 * DAY_MS, 2 * HOUR_MS),
        ...everyMs(2 * MINUTE_MS, 2 * HOUR_MS, 0),
      ];
      fakeClock(0);
      for (const [index, time] of times.entries()) {
        vi.setSystemTime(time);
        await writer.write(`${index}\nbase ${Math.floor(index / 50)}${' 岛'.repeat(index % 50)} end`);
      }
      const kept = (await writer.expectKeptVersionsWhole()).map(({ savedAt }) => Date.parse(savedAt));
      const lastOfEach = (periodMs: number, withinMs: number) =>
        times.filter((time, index) => {
          const isLast = Math.floor(time / periodMs) !== Math.floor((times[index + 1] ?? 0) / periodMs);
          return isLast && time > end - withinMs;
        });
      const promised = new Set([
        ...lastOfEach(1, HOUR_MS),
        ...lastOfEach(HOUR_MS, 2 * DAY_MS),
        ...lastOfEach(DAY_MS, 30 * DAY_MS),
      ]);
      expect(kept).toEqual(expect.arrayContaining([...promised]));
      // Thinning comes once an hour, so up to an hour's versions may be waiting for it.
      expect(kept.length).toBeLessThanOrEqual(promised.size + 35);
      expect(Math.min(...kept)).toBeGreaterThan(end - 32 * DAY_MS);

      vi.setSystemTime(end + 60 * DAY_MS);
      expect([await store.thin(), await store.thin()]).toEqual([1, 0]);
      expect(await writer.expectKeptVersionsWhole()).toHaveLength(8);
    });

    it('keeps the save from before a long absence, however busy the return', async () => {
      const store = await openStore();
      const writer = writerOn(store);
      const start = Date.UTC(2030, 0, 1);
      fakeClock(start);
      await writer.write('before\nlevel 80');
      for (let hour = 0; hour < 20; hour++) {
        vi.setSystemTime(start + 100 * DAY_MS + hour * 5 * HOUR_MS);
        await writer.write(`${hour}\nlevel 1`);
      }
      expect(await store.versionAt(KEY, start + 99 * DAY_MS)).toMatchObject({ version: 1 });
      expect(await store.versionAt(KEY, start - 1)).toBeNull();
    });

    it("stays within its bytes over all of a player's saves, and gives up today's versions before yesterday's", async () => {
      const historyBytes = 30_000;
      const store = await openStore({ historyBytes });
      const writers = [writerOn(store), writerOn(store, { ...KEY, slot: 'second' })];
      fakeClock(Date.UTC(2030, 0, 1));
      for (let index = 0; index < 60; index++) {
        if (index === 1) vi.setSystemTime(Date.UTC(2030, 0, 2));
        for (const writer of writers) await writer.write(`${index}\n${`${index} `.padEnd(1000, '岛')}`);
        const saves = await store.saves(KEY.player);
        const beyondLatest = saves.reduce(
          (sum, { storedBytes, bytes }) => sum + storedBytes - bytes - 200,
          0,
        );
        expect(beyondLatest).toBeLessThanOrEqual(historyBytes);
      }
      for (const writer of writers) {
        const kept = await writer.expectKeptVersionsWhole();
        expect(kept.at(-1)?.version).toBe(1);
        expect(kept.length).toBeGreaterThan(3);
      }
    });

    it('leaves every other version and every download right, whichever versions go', async () => {
      const store = await openStore({ historyBytes: 3000 });
      const edit = fc.record({
        keep: fc.oneof(fc.constant(1000), fc.nat(30)),
        tail: fc.string({ unit: fc.constantFrom('a', 'b', '\n', '岛', '🏠', '🏡', '\0'), maxLength: 12 }),
        hasFirstLine: fc.nat(9),
        remove: fc.nat(40),
      });
      let runs = 0;
      const property = fc.asyncProperty(fc.array(edit, { minLength: 15, maxLength: 30 }), async (edits) => {
        const key = { ...KEY, player: `web:${++runs}` };
        const writer = writerOn(store, key);
        let rest = '';
        for (const [index, { keep, tail, hasFirstLine, remove }] of edits.entries()) {
          rest = [...rest].slice(0, keep).join('') + tail;
          const text = hasFirstLine ? `${index}\n${rest}` : rest;
          const { head } = await writer.write(text);
          if (remove <= index) await store.remove({ ...key, version: remove });
          const copy = await store.download(head as never, `w${index - (remove % 4)}`);
          const before = writer.texts[index - (remove % 4) - 1] ?? '';
          expect(copy && ('text' in copy ? copy.text : applyPatch(before, copy.patch as never))).toBe(text);
        }
        await writer.expectKeptVersionsWhole();
      });
      await fc.assert(property, { seed: 1, numRuns: 15 });
    });
  });

  describe("a player's disk", () => {
    it('is bounded over all their saves, and a save may always shrink', async () => {
      const { an, url } = await setUp({ maxBodyBytes: 100, maxPlayerBytes: 150 });
      await an.put({ slot: 'a', tag: 'a' }, 'x'.repeat(100));
      expect((await an.put({ slot: 'b', tag: 'a' }, 'x'.repeat(51))).body).toMatchObject({
        reason: 'too_large',
        message: "A player's saves may take 150 bytes together",
      });
      expect((await (await webPlayer(url, 'bo')).put({ tag: 'a' }, 'x'.repeat(100))).status).toBe(200);
      expect((await an.put({ slot: 'a', tag: 'b', expected: 'a' }, 'x'.repeat(99))).status).toBe(200);
      expect((await an.put({ slot: 'b', tag: 'a' }, 'x'.repeat(51))).status).toBe(200);
    });
  });
}
