import { importCode, previewPoint, readCode } from '@savekit/core';
import { mockWx } from '@savekit/testing';
import { describe, expect, it } from 'vitest';
import frozen from './fixtures/format-2.json';
import { Hero, newerBuild, olderBuild } from './format-2-game';
import { causesOf, open } from './game';

// The fixture is frozen. If it stops opening, so do players' saves: change the code, not the fixture.

const fromEntries = (entries) => (definition) => open(mockWx({ entries }), definition).save;

const CARRIERS = {
  storage: fromEntries(frozen.entries),
  'a support code': fromEntries(Object.fromEntries(readCode(frozen.supportCode).entries)),
  'an export code'(definition) {
    const { save } = open(mockWx(), definition);
    expect(importCode(save, frozen.exportCode).ok).toBe(true);
    return save;
  },
};

const rows = Array.from({ length: 80 }, (_, id) => ({ id, name: `行 ${id}!` })).slice(1);
const hero = (fields) => Object.assign(new Hero(), { id: 'mei', xp: 7, ...fields });

describe.each(Object.entries(CARRIERS))('format 2, in %s', (_, carry) => {
  it.each([
    ['that wrote it', olderBuild, hero(), { level: 50 }],
    ['whose fields it had hidden', newerBuild, hero({ stars: 5 }), { level: 60, relic: true }],
  ])('opens whole in the build %s', (_name, definition, mei, fields) => {
    const save = carry(definition);
    expect(save.data).toStrictEqual({ gold: 701, bag: {}, heroes: [mei], leader: mei, rows, ...fields });
    expect(save.data.leader).toBe(save.data.heroes[0]);
    expect(save.once('order:1', (data) => data.gold++)).toMatchObject({ ok: true, applied: false });
  });
});

it('keeps its owner, attachments, first defaults and restore points', () => {
  const save = CARRIERS.storage(newerBuild);
  const { addon } = save;
  expect([addon.owner(), addon.attachment('short').text, addon.attachment('long').text]).toEqual([
    'alice',
    'attached',
    'x'.repeat(900),
  ]);
  expect(addon.firstDefaults().data).toEqual(newerBuild.defaults());
  expect(causesOf(save)).toEqual(['checked', 'daily']);
  expect(previewPoint(save, save.restorePoints()[1].id).data.gold).toBe(1);
});

it('opens at its fallback when its newest base never reached the disk', () => {
  const [newestBase] = /"(\d+-[0-9a-f]{8})"/.exec(frozen.entries['savekit:game:default:h0']).slice(1);
  const entries = Object.entries(frozen.entries).filter(([key]) => !key.includes(`:b.${newestBase}.`));
  const { origin, save } = open(mockWx({ entries: Object.fromEntries(entries) }), olderBuild);
  expect([origin, save.data.gold, save.data.rows[0].name]).toEqual(['recovered', 701, '行 0']);
});
