import { memoryBackend } from '@savekit/cloud';
import { openSave } from '@savekit/core';
import { wechatHost } from '@savekit/wechat';
import { expect, it, vi } from 'vitest';
import islandSave from '../src/save';
import { layOut } from '../src/ui/layout';
import { keyRows } from '../src/workbench/key-rows';
import { narrate } from '../src/workbench/narrate';
import { ruinSave, useFakeClock, wechatPhone, wxWith } from './phone';

useFakeClock();

it('names each key as before after damage, and marks only the damaged ones', async () => {
  const phone = wechatPhone(wxWith({ gold: 5 }), { backend: memoryBackend() });
  await phone.launch().drag(11, 13);
  await vi.advanceTimersByTimeAsync(10_000);
  const { kv } = wechatHost(phone.wx);
  const before = keyRows(kv);
  expect(before.map(({ role }) => role)).toContain('cloud record');
  ruinSave(phone.wx);
  expect(keyRows(kv)).toEqual(before.map((row) => ({ ...row, isDamaged: row.role === 'save' })));
});

it('logs in plain words, and says when saving resumes', () => {
  const wx = wxWith({ gold: 5 });
  const opened = openSave(wechatHost(wx), islandSave, { autosaveMs: 0 });
  if (!opened.ok) throw new Error(opened.message);
  const lines: string[] = [];
  narrate(opened, (text) => lines.push(text));
  const stopDropping = wx.mock.dropWrites();
  opened.save.data.gold += 1;
  opened.save.flush();
  stopDropping();
  opened.save.flush();
  expect(lines).toEqual([
    "Took over the old game's save: Level 1 · 5 gold · Home Isle.",
    'Not saved. This device is not keeping writes.',
    'Saving works again.',
  ]);
});

it.each([
  [390, 844],
  [844, 390],
  [667, 375],
  [1280, 720],
])('draws at nine tenths of full size or more on a screen of %i by %i', (width, height) => {
  expect(layOut({ width, height, pixelRatio: 1, insetTop: 0, insetBottom: 0 }).scale).toBeGreaterThan(0.9);
});
