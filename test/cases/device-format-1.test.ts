import { exportCode, importCode, previewCode, readCode } from '@savekit/core';
import { describe, expect, it } from 'vitest';
import { browser, type Launch, play, succeeded, wechat } from '../players/launch';
import * as games from './device-format-1-games';
import attachments from './fixtures/device-format-1/attachments.json';
import codes from './fixtures/device-format-1/codes.json';
import deletedDefaults from './fixtures/device-format-1/deleted-defaults.json';
import deletedMapEntries from './fixtures/device-format-1/deleted-map-entries.json';
import hiddenFields from './fixtures/device-format-1/hidden-fields.json';
import killedInAWrite from './fixtures/device-format-1/killed-in-a-write.json';
import leftOut from './fixtures/device-format-1/left-out.json';
import restorePoints from './fixtures/device-format-1/restore-points.json';
import setAsideDamaged from './fixtures/device-format-1/set-aside-damaged.json';
import setAsideNewer from './fixtures/device-format-1/set-aside-newer.json';
import web from './fixtures/device-format-1/web.json';

// savekit 0.1.0 wrote these fixtures, and they are frozen. If one stops opening, so do players' saves.

const { rows } = games;

/** Earns one gold, and starts the next launch. */
function playOn(launch: Launch, definition): Launch {
  const { save } = play(launch, definition);
  save.data.gold++;
  succeeded(save.close());
  return launch.relaunch();
}

const SAVES = [
  {
    name: 'fields that parse hid',
    entries: hiddenFields,
    code: codes.hiddenFields,
    definition: games.stripping,
    data: { gold: 3, settings: { volume: 2 }, pets: new Map([['cat', { level: 3 }]]) },
  },
  {
    name: 'deleted defaults',
    entries: deletedDefaults,
    code: codes.deletedDefaults,
    definition: games.withStarters,
    data: { gold: 2, bag: { potion: 3, pouch: {} }, rows: rows(60) },
  },
  {
    name: 'deleted entries of default Maps',
    entries: deletedMapEntries,
    code: codes.deletedMapEntries,
    definition: games.withMaps,
    data: { gold: 2, bag: new Map([['potion', 3]]), farm: { gifts: new Map() } },
  },
  {
    name: 'every kind of value',
    entries: web,
    code: codes.everyValue,
    definition: games.withPurse,
    data: {
      gold: 2,
      rows: [{ id: 0, name: 'first' }, ...rows(60).filter(({ id }) => id !== 0 && id !== 3)],
      odd: games.oddValues(),
      hand: { level: 1 },
      bag: [{ level: 1 }],
    },
  },
];

describe.each(SAVES)('a format 1 save with $name', ({ entries, code, definition, data }) => {
  it.each([wechat, browser])('opens whole, and is still whole after more play (%#)', (device) => {
    let launch = device({ entries });
    for (const earned of [0, 1, 2]) {
      const { save, origin } = play(launch, definition);
      expect([origin, save.data]).toStrictEqual(['loaded', { ...data, gold: data.gold + earned }]);
      launch = playOn(launch.relaunch(), definition);
    }
  });

  it('imports whole from its code, and from a new code of it', () => {
    for (const text of [code, exportCode(play(wechat({ entries }), definition).save)]) {
      const launch = wechat();
      const { save } = play(launch, definition);
      succeeded(importCode(save, text));
      expect(save.data).toStrictEqual(data);
      expect(play(launch.relaunch(), definition).save.data).toStrictEqual(data);
    }
  });
});

it('gives the fields that parse hid to a build that knows them, before and after more play', () => {
  const hidden = {
    gems: 40,
    settings: { volume: 2, theme: { dark: true } },
    seen: new Set([7]),
    rows: rows(60),
  };
  const imported = wechat();
  succeeded(importCode(play(imported, games.stripping).save, codes.hiddenFields));
  for (const launch of [
    wechat({ entries: hiddenFields }),
    playOn(wechat({ entries: hiddenFields }), games.stripping),
    imported.relaunch(),
  ]) {
    expect(play(launch, games.plain).save.data).toMatchObject(hidden);
  }
});

it('keeps apart two equal objects, which format 1 stored for one object in two places', () => {
  const { data } = play(browser({ entries: web }), games.withPurse).save;
  expect(data.hand).not.toBe(data.bag[0]);
});

it("keeps a web save's rev, time, lineage and server clock", () => {
  const { save } = play(browser({ entries: web }), games.withPurse);
  expect([save.rev, save.savedAt]).toEqual([2, 1_796_202_025_000]);
  expect(save.addon.lineage()).toMatchObject({ cause: 'new', rev: 0, id: '6d0f5860' });
  expect(Math.round((save.now() - Date.now()) / 60_000)).toBe(60);
});

it('knows which fields were left out', () => {
  for (const launch of [
    wechat({ entries: leftOut }),
    playOn(wechat({ entries: leftOut }), games.withReplays),
  ]) {
    const { save } = play(launch, games.withReplays);
    expect([save.data.replays, save.addon.leftOut()]).toEqual([[], ['replays']]);
  }
});

it('opens the new state of a game that was killed just after it committed a new base', () => {
  expect(play(wechat({ entries: killedInAWrite }), games.plain).save.data).toEqual({
    gold: 3,
    rows: rows(160),
  });
  const next = playOn(wechat({ entries: killedInAWrite }), games.plain);
  expect(play(next, games.plain).save.data).toEqual({ gold: 4, rows: rows(160) });
});

it('reads attachments of several chunks, before and after more play', () => {
  for (const launch of [
    wechat({ entries: attachments }),
    playOn(wechat({ entries: attachments }), games.plain),
  ]) {
    const { save } = play(launch, games.plain);
    expect(save.data.rows).toEqual(rows(200));
    expect(['long', 'short', 'empty', 'absent'].map((name) => save.addon.attachment(name))).toEqual(
      [games.longText, '短', '', null].map((text) => ({ ok: true, text })),
    );
  }
});

describe('format 1 restore points', () => {
  const POINTS = [
    { id: '10', cause: 'checked', data: { gold: 7, rows: rows(60) } },
    { id: '9', cause: 'daily', data: { gold: 7, rows: rows(60) } },
    { id: '8', cause: 'conflict', data: { gold: 6, rows: rows(70) } },
    { id: '7', cause: 'restore', data: { gold: 5, rows: rows(60) } },
    { id: '6', cause: 'import', data: { gold: 4 } },
    { id: '5', cause: 'reset', data: { gold: 3, rows: rows(60) } },
    { id: '4', cause: 'nan', data: { gold: 2, rows: rows(60) } },
    { id: '3', cause: 'migration', data: { gold: 1, rows: rows(60) } },
    { id: '1', cause: 'daily', data: { gold: 1, rows: rows(60) } },
  ];

  it('are all listed, newest first', () => {
    const { save } = play(wechat({ entries: restorePoints }), games.checked);
    expect(save.restorePoints()).toMatchObject(POINTS.map(({ id, cause }) => ({ id, cause })));
  });

  it.each(POINTS)('restore whole: $cause ($id)', ({ id, data }) => {
    const launch = wechat({ entries: restorePoints });
    succeeded(play(launch, games.checked).save.restore(id));
    expect(play(launch.relaunch(), games.checked).save.data).toEqual(data);
  });

  it('keep their blobs when the save writes a new base', () => {
    const { save } = play(wechat({ entries: restorePoints }), games.checked);
    save.data.rows = rows(500).reverse();
    succeeded(save.flush());
    succeeded(save.restore('8'));
    expect(save.data).toEqual({ gold: 6, rows: rows(70) });
  });
});

describe('text that format 1 set aside', () => {
  it('is restored by the newer build that wrote it', () => {
    const { save } = play(playOn(wechat({ entries: setAsideNewer }), games.plain), games.checked);
    succeeded(save.restore(save.restorePoints().find(({ cause }) => cause === 'set_aside')?.id ?? ''));
    expect(save.data).toEqual({ gold: 50, rows: rows(60) });
  });

  it('stays for the support desk when it is damaged, with the blobs that it names', () => {
    const launch = wechat({ entries: setAsideDamaged });
    const { save } = play(launch, games.plain);
    expect(save.data).toEqual({ gold: 1 });
    save.data.rows = rows(500);
    succeeded(save.flush());
    const aside = Object.entries(setAsideDamaged).filter(([key]) => /set_aside|:b\./.test(key));
    expect(launch.stored()).toMatchObject(Object.fromEntries(aside));
  });
});

it('migrates the code of an older version', () => {
  expect(previewCode(play(wechat(), games.checked).save, codes.olderVersion)).toMatchObject({
    from: 1,
    data: { gold: 1, rows: rows(60) },
  });
});

it('reads a support code, with every key of the damaged slot', () => {
  const { failure, entries } = succeeded(readCode(codes.support));
  expect([failure.reason, Object.fromEntries(entries)]).toEqual(['damaged', codes.supportEntries]);
});
