import { importCode } from '@savekit/core';
import { expect, it } from 'vitest';
import { browser, play, succeeded } from '../players/launch';
import { pointData } from './device';
import { rows } from './device-format-1-games';
import { newer, older } from './device-format-2-games';
import frozen from './fixtures/device-format-2.json';

// The fixture is frozen. If it stops opening, so do players' saves: change the code, not the fixture.

const stored = (build, entries: object = frozen.entries) => play(browser({ entries }), build).save;

function imported(build) {
  const { save } = play(browser(), build);
  succeeded(importCode(save, frozen.code));
  return save;
}

it.each([
  ['save', stored],
  ['code', imported],
])(
  'opens a format 2 %s with its hidden fields, clamps, deleted defaults, shared objects and orders',
  (_, open) => {
    for (const [build, level, hero] of [
      [newer, 60, { id: 'mei', stars: 5 }],
      [older, 50, { id: 'mei' }],
    ]) {
      const save = open(build);
      expect(save.data).toEqual({ gold: 601, level, heroes: [hero], leader: hero, bag: {}, rows: rows(150) });
      expect(save.data.leader).toBe(save.data.heroes[0]);
      expect(save.once('order:1', () => {})).toMatchObject({ ok: true, applied: false });
    }
  },
);

it("reads a format 2 save's attachments and restore points", () => {
  const save = stored(newer);
  expect(['short', 'long'].map((name) => save.addon.attachment(name).text)).toEqual(['短', '云'.repeat(900)]);
  expect(pointData(save, 'reset').map(({ gold }) => gold)).toEqual([7]);
});

it("opens a format 2 head's fallback when its base never reached the disk", () => {
  const entries = Object.entries(frozen.entries).filter(([, text]) => !text.includes('行 149'));
  expect(stored(newer, Object.fromEntries(entries)).data).toMatchObject({
    gold: 601,
    bag: {},
    rows: rows(60),
  });
});
