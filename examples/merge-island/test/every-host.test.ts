import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type MockPhone, mockPhone, phoneNames } from '@savekit/testing';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { buildProjects } from '../scripts/projects';
import { bootBarePhone } from './bare-phone';

const outdir = mkdtempSync(join(tmpdir(), 'merge-island-'));
const bundleIn = (folder: string) => readFileSync(join(outdir, folder, 'game.js'), 'utf8');

beforeAll(() => buildProjects(outdir));
afterAll(() => rmSync(outdir, { recursive: true }));
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function boot({ api, globals }: MockPhone) {
  const now = Date.now();
  vi.clearAllTimers();
  vi.setSystemTime(now);
  const global = Object.keys(globals).find((name) => globals[name] === api) ?? 'TTMinis.game';
  return bootBarePhone({ code: bundleIn('minigame'), global, api, globals });
}

it("the vendors' projects hold the one bundle", () => {
  expect(new Set(['minigame', 'wechat', 'douyin'].map(bundleIn)).size).toBe(1);
});

describe.each([
  ['as it usually answers', {}],
  [
    "with an engine's stand-ins, no offHide and an error for a missing key",
    { standIns: true, canUnsubscribe: false, missingKey: 'error' },
  ],
] as const)('%s', (_, options) => {
  it.each(phoneNames().filter((name) => name !== 'browser'))(
    'the bundle plays on %s, is killed and resumes',
    async (name) => {
      const phone = mockPhone(name, options);
      const first = boot(phone);
      expect(await first.screen()).toContain('New game');
      await first.drag(11, 13);
      expect(await first.screen()).toContain('100/100 2 Saved');

      const relaunched = phone.mock.relaunch();
      const second = boot(relaunched);
      expect(await second.screen()).toContain('100/100 2 Saved');
      await second.tap('Plant');
      expect(await boot(relaunched.mock.relaunch()).screen()).toContain('99/100 2 Saved');
    },
  );
});
