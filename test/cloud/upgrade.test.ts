import { readFileSync } from 'node:fs';
import { memoryBackend, readCloudCopy, rollbackCopy } from '@savekit/cloud';
import { checksum, hex } from '@savekit/core';
import { describe, expect, it } from 'vitest';
import { wechat } from '../players/launch';
import { cloudHolding, inCloud, pair, phone } from './devices';

const fixture = (name) => JSON.parse(readFileSync(new URL(`./fixtures/${name}`, import.meta.url), 'utf8'));

// Frozen, each as its release wrote it. A phone that was in step at 200 gold uploaded 210, heard no reply, and
// played on to 215. `cloud` has the writes of 200, 210, and 211 from another phone.
describe.each([1, 2])('a phone with an upload in doubt in format %i', (format) => {
  const { storage, cloud: writes } = fixture(`upload-in-doubt-format-${format}.json`);
  const upgraded = (cloud) => phone(cloud, { launch: wechat({ entries: storage }) });

  it.each([
    ['never landed', 1, 'uploaded', 215],
    ['landed', 2, 'uploaded', 215],
    ['landed, and another phone went on from it', 3, 'merged', 216],
  ])('counts it once if it %s', async (_, count, outcome, gold) => {
    const cloud = await cloudHolding(writes.slice(0, count));
    const device = upgraded(cloud);
    expect([await device.play(), device.save.data.gold]).toEqual([outcome, gold]);
    expect(inCloud(cloud)).toMatchObject({ gold, name: '岛主🏠' });
    expect(cloud.history()[1]).toEqual(writes[1]);
    expect(await phone(cloud, device.next()).play()).toBe('unchanged');
  });

  it('merges it if another phone wrote first', async () => {
    const cloud = await cloudHolding(writes.slice(0, 1));
    const other = phone(cloud);
    await other.play();
    await other.play({ gold: 1200 });
    const device = phone(cloud, {
      launch: wechat({ entries: storage }),
      merge: { gold: 'sum', name: 'either' },
    });
    expect([await device.play(), inCloud(cloud).gold]).toEqual(['merged', 1215]);
  });

  it("is still its account's", async () => {
    const bobs = phone(memoryBackend(), { launch: wechat({ entries: storage }), account: 'bob' });
    expect(await bobs.play()).toBe('other_account');
  });

  it('can be rolled back to from either format', async () => {
    for (const latest of [1, 2].map((other) => fixture(`upload-in-doubt-format-${other}.json`).cloud[2])) {
      const read = readCloudCopy(rollbackCopy(writes[1].text, latest.text, 'tag'));
      expect(read).toMatchObject({ epoch: 1, snapshot: { data: { gold: 210 } } });
    }
  });
});

it('leaves a copy of format 1 as it is until there is something to upload', async () => {
  const cloud = await cloudHolding(fixture('upload-in-doubt-format-1.json').cloud);
  const device = phone(cloud);
  expect([await device.play(), await device.play(), cloud.history().length]).toEqual([
    'downloaded',
    'unchanged',
    3,
  ]);
});

it('writes copies that pass the checks by which 0.1.0 finds a later format', async () => {
  const cloud = memoryBackend();
  const [a] = await pair(cloud);
  await a.play({ name: '\ud800🏠\n' });
  for (const { text } of cloud.history()) {
    const [, sum, json] = /^savekit-cloud:(.{8})(.*)$/s.exec(Buffer.from(text).toString());
    expect([sum, JSON.parse(json).format]).toEqual([hex(checksum(json)), 2]);
  }
  expect(inCloud(cloud).name).toBe('\ud800🏠\n');
});

it('leaves a ledger of a later format as it is', async () => {
  const device = phone(memoryBackend());
  device.save.addon.commit({ attachments: { cloud: '{"format":3}' } });
  expect(await device.play({ gold: 1 })).toBe('future_version');
  expect(device.save.addon.attachment('cloud').text).toBe('{"format":3}');
});
