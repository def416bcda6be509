import { memoryBackend } from '@savekit/cloud';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { pair, phone } from './devices';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

beforeEach(() => vi.useFakeTimers({ now: Date.UTC(2027, 0, 2), toFake: ['Date'] }));
afterEach(() => vi.useRealTimers());

/** The second phone has rested for ten hours, and the first was played until two hours ago. */
async function afterPlayElsewhere() {
  const cloud = memoryBackend();
  const [first, second] = await pair(cloud);
  vi.advanceTimersByTime(8 * HOUR);
  await first.play({ gold: 300 });
  vi.advanceTimersByTime(2 * HOUR);
  return { cloud, second };
}

it.each([
  ['a download', {}, 'downloaded'],
  ['a merge', { level: 2 }, 'merged'],
])("counts from the other phone's last play after %s", async (_, changes, outcome) => {
  const { cloud, second } = await afterPlayElsewhere();
  const back = phone(cloud, second.next());
  expect([await back.play(changes), back.save.timeAway(DAY)]).toEqual([outcome, 2 * HOUR]);
});

it("counts from the cloud's last play after a reinstall", async () => {
  const fresh = phone((await afterPlayElsewhere()).cloud);
  await fresh.play();
  expect(fresh.save.timeAway(DAY)).toBe(2 * HOUR);
});

it('holds still once the game has been given it', async () => {
  const { cloud, second } = await afterPlayElsewhere();
  const back = phone(cloud, second.next());
  const given = back.save.timeAway(DAY);
  await back.play();
  expect([given, back.save.timeAway(DAY)]).toEqual([10 * HOUR, 10 * HOUR]);
});
