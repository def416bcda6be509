import { once } from 'node:events';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { temporaryFolder, testServer, webPlayer } from '../../test/client';
import { describeMemory, leaveUnread, stallUpload } from '../../test/limits-suite';
import { REQUESTS_A_PLAYER } from './admission';

const LARGE = 'x'.repeat(3 * 2 ** 20);

describeMemory(async () => join(temporaryFolder(), 'saves.sqlite'));

it("refuses one more request of a player who has too many in progress, and no other player's", async () => {
  const { url } = await testServer({ requestsPerMinute: 10_000 });
  const an = await webPlayer(url);
  const stalled = await Promise.all(
    Array.from({ length: REQUESTS_A_PLAYER }, () => stallUpload(url, 'an', 10)),
  );
  await vi.waitUntil(async () => (await an.get()).status === 429, 10_000);
  expect((await an.get()).body).toMatchObject({ reason: 'rate_limited', retryAfterMs: 2000 });
  await (await webPlayer(url, 'bo')).writeVersions(1, 1);
  for (const upload of stalled) upload.destroy();
  await vi.waitUntil(async () => (await an.get()).status === 200, 10_000);
});

it("makes a player's large transfers wait their turn, and serves them all", async () => {
  const an = await webPlayer((await testServer()).url);
  const slots = ['a', 'b', 'c', 'd'];
  const uploads = await Promise.all(
    slots.map((slot, index) => an.put({ slot, tag: 'a' }, index % 2 ? LARGE : new Blob([LARGE]).stream())),
  );
  expect(uploads.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  const downloads = await Promise.all(slots.map((slot) => an.get({ slot })));
  expect(downloads.every(({ body }) => body.copy.text === LARGE)).toBe(true);
});

it('gives a download its turn while the same request still holds its small body', async () => {
  const an = await webPlayer((await testServer()).url);
  await an.put({ tag: 'a' }, 'x'.repeat(200_000));
  const replies = await Promise.all(Array.from({ length: 20 }, () => an.sync()));
  expect(replies.map(({ body }) => body.copy?.text.length)).toEqual(Array(20).fill(200_000));
});

it.each([10, LARGE.length])('cuts off a stalled upload of %i bytes, and frees its room', async (bytes) => {
  const { url } = await testServer({ requestSeconds: 2 });
  const upload = await stallUpload(url, 'an', bytes);
  await new Promise((resolve) => upload.on('close', resolve).on('response', resolve));
  expect((await (await webPlayer(url)).put({ tag: 'a' }, LARGE)).status).toBe(200);
});

it('cuts off a download that is not read, and frees its room', async () => {
  const { url } = await testServer({ requestSeconds: 8 });
  const an = await webPlayer(url);
  // JSON makes this reply larger than the sockets' buffers.
  await an.put({ tag: 'a' }, '\0'.repeat(LARGE.length));
  const [response] = await once(await leaveUnread(url, 'an'), 'response');
  expect((await an.put({ tag: 'b', expected: 'a' }, LARGE)).status).toBe(200);
  await expect(once(response.resume(), 'end')).rejects.toThrow('aborted');
});
