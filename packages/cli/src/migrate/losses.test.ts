import { readFileSync } from 'node:fs';
import { defineSave, packCode } from '@savekit/core';
import { describe, expect, it } from 'vitest';
import { runJson, workspace } from '../fixtures/workspace';
import { migrationReport } from './report';

const game = (defaults, { step, ...rest } = {}) =>
  defineSave({
    name: 'g',
    version: step ? 2 : 1,
    defaults: typeof defaults === 'function' ? defaults : () => structuredClone(defaults),
    migrations: step && { 2: step },
    ...rest,
  });

const reportOf = (definition, data, options) =>
  migrationReport(definition, [workspace({ 'a.json': { version: 1, ...data } })()], options);

describe('a release that costs progress', () => {
  it.each([
    ['a rename with no migration', game({ gold: 0 }), { coins: 5 }, ['coins']],
    ['a removed default', game({ level: 1 }), { level: 2, coins: 5 }, ['coins']],
    [
      'a rename that parse hides',
      game({ gold: 0 }, { parse: ({ gold }) => ({ gold }) }),
      { coins: 5 },
      ['coins'],
    ],
    [
      'a rename beside a random default',
      game(() => ({ gold: 0, seed: Math.random() })),
      { coins: 5 },
      ['coins'],
    ],
    [
      'a nested rename',
      game({ stats: { slain: 0, taps: 0 } }),
      { stats: { kills: 9, taps: 1 } },
      ['stats.kills'],
    ],
    ['a renamed object', game({ items: {} }), { bag: { gem: 1 } }, ['bag']],
    [
      'a migration that changes nothing',
      game({ wallet: { gold: 0 } }, { step: (old) => old }),
      { coins: 5 },
      ['coins'],
    ],
    ['a misspelt read', game({ gold: 0 }, { step: ({ coin }) => ({ gold: coin }) }), { coins: 5 }, ['coins']],
    [
      'a misspelt read that keeps the field',
      game({ gold: 0 }, { step: (old) => ({ ...old, gold: old.coin }) }),
      { coins: 5 },
      ['coins'],
    ],
    [
      'a misspelt read with a fallback',
      game({ gold: 10 }, { step: (old) => ({ ...old, gold: old.coin ?? 0 }) }),
      { coins: 5 },
      ['coins'],
    ],
    [
      'a clamp',
      game({ level: 1 }, { parse: ({ level }) => ({ level: Math.min(level, 50) }) }),
      { level: 60 },
      ['level'],
    ],
  ])('fails with %s', (_, definition, data, paths) => {
    expect(reportOf(definition, data)).toMatchObject({
      ok: false,
      files: [{ unaccepted: paths }],
      totals: { losing: 1 },
    });
  });

  it.each([
    ['a new default', game({ gold: 0, gems: 0 }), { gold: 5 }],
    ['a rename', game({ gold: 0 }, { step: ({ coins }) => ({ gold: coins }) }), { coins: 5 }],
    [
      'a rename that leaves the old field',
      game({ gold: 0, gems: 0 }, { step: (old) => ({ ...old, gold: old.coins }) }),
      { coins: 0 },
    ],
    ['a rename in parse', game({ gold: 0 }, { parse: (d) => ({ gold: d.coins ?? d.gold }) }), { coins: 5 }],
    [
      'an optional field that parse names',
      game({ gold: 0 }, { parse: ({ gold, pet }) => ({ gold, pet }) }),
      { pet: 'cat' },
    ],
    [
      'keys that the game adds',
      game({ bag: { sword: 1 }, seen: {} }),
      { bag: { sword: 1, gem: 2 }, seen: { a: 1 } },
    ],
    ['a new default among such keys', game({ bag: { chest: 1 } }), { bag: { gem: 2, wood: 3 } }],
    ['an unknown field that holds nothing', game({ gold: 0 }), { pet: null }],
  ])('passes with %s', (_, definition, data) => {
    expect(reportOf(definition, data)).toMatchObject({ ok: true, files: [{ unaccepted: [] }] });
  });

  it('does not take a default that the player deleted for a new name', () => {
    const definition = game({ bag: { sword: 1 } });
    const code = packCode(definition, { version: 1, data: { bag: { gem: 1 } }, deleted: [['bag', 'sword']] });
    expect(migrationReport(definition, [workspace({ 'a.txt': code })()]).ok).toBe(true);
  });
});

describe("a field of a list's records", () => {
  const party = { heroes: [{ id: 0, xp: 0 }] };
  const heroes = [
    { id: 1, exp: 0 },
    { id: 2, exp: 900 },
  ];
  const eachHero = (change) => (old) => ({ heroes: old.heroes.map(change) });

  it.each([
    ['no migration', game(party), { heroes }, 'heroes.*.exp'],
    ['no ids', game({ rows: [{ xp: 0 }] }), { rows: [{ exp: 1 }] }, 'rows.*.exp'],
    [
      'a parse that fills the new name in',
      game(party, { parse: eachHero(({ id, xp = 0 }) => ({ id, xp })) }),
      { heroes },
      'heroes.*.exp',
    ],
    [
      'a misspelt read',
      game(party, { step: eachHero((hero) => ({ ...hero, xp: hero.ex ?? 0 })) }),
      { heroes },
      'heroes.*.exp',
    ],
    [
      'a migration that renames only the list',
      game(party, { step: (old) => ({ heroes: old.team }) }),
      { team: heroes },
      'heroes.*.exp',
    ],
    [
      'an object inside the record',
      game({ farm: { pets: [{ stats: { hp: 1, xp: 0 } }] } }),
      { farm: { pets: [{ stats: { hp: 3, exp: 4 } }] } },
      'farm.pets.*.stats.exp',
    ],
    ['a grid', game({ grid: [[null, { level: 1 }]] }), { grid: [[{ lv: 2 }, null]] }, 'grid.*.*.lv'],
  ])('that is renamed fails, with %s', (_, definition, data, path) => {
    expect(reportOf(definition, data)).toMatchObject({ ok: false, files: [{ unaccepted: [path] }] });
    expect(reportOf(definition, data, { allow: [path] }).ok).toBe(true);
  });

  it.each([
    ['a migration', game(party, { step: eachHero(({ id, exp }) => ({ id, xp: exp })) }), { heroes }],
    [
      'a migration that leaves the old field',
      game(party, { step: eachHero((hero) => ({ ...hero, xp: hero.exp })) }),
      { heroes: [heroes[0]] },
    ],
    [
      'a rename in parse',
      game(party, { parse: eachHero(({ id, exp, xp }) => ({ id, xp: exp ?? xp })) }),
      { heroes },
    ],
    ['a field that the game adds', game(party), { heroes: [{ id: 1, xp: 3, stars: 2 }] }],
    ['a new field beside an optional one', game(party), { heroes: [{ id: 1, stars: 2 }, { id: 2 }] }],
    [
      'records of another kind',
      game({ bag: [{ kind: 'sword', damage: 1 }] }),
      { bag: [{ kind: 'potion', heal: 5 }] },
    ],
    [
      'records of other names',
      game({ bag: [{ id: 'sword', damage: 1 }] }),
      { bag: [{ id: 'potion', heal: 5 }] },
    ],
    ['a table inside the record', game({ pets: [{ toys: { ball: 1 } }] }), { pets: [{ toys: { bone: 2 } }] }],
    ['an empty list', game(party), { heroes: [] }],
  ])('passes with %s', (_, definition, data) => {
    expect(reportOf(definition, data)).toMatchObject({ ok: true, files: [{ unaccepted: [] }] });
  });

  it('that is renamed after a recording fails too, until it is recorded', () => {
    const path = workspace({ 'a.json': { version: 1, heroes } });
    migrationReport(game({ heroes: [{ id: 0, exp: 0 }] }), [path()], { record: true });
    expect(migrationReport(game(party), [path()]).files[0].unaccepted).toEqual(['heroes.*.exp']);
    migrationReport(game(party), [path()], { record: true });
    expect(migrationReport(game(party), [path()]).ok).toBe(true);
  });
});

describe('a deliberate loss', () => {
  const dropping = (fields) => `export default {
    name: 'g', version: 2, defaults: () => ({}), migrations: { 2: ({ ${fields}, ...rest }) => rest } };`;

  it('fails by name until it is recorded, and a further loss fails again', async () => {
    const path = workspace({
      'one.mjs': dropping('ads'),
      'two.mjs': dropping('ads, gold'),
      'a.json': { version: 1, ads: 3, gold: 5 },
    });
    const run = (module, ...args) => runJson('migrate', path(module), path('a.json'), ...args);
    expect(await run('one.mjs')).toMatchObject({
      exitCode: 1,
      stderr: expect.stringMatching(/value of ads\..*--record/s),
    });
    expect(await run('one.mjs', '--record')).toMatchObject({
      exitCode: 0,
      stderr: expect.stringContaining('loss of ads'),
    });
    expect(JSON.parse(readFileSync(path('a.expected.json'), 'utf8')).recorded.accepted).toEqual(['ads']);
    expect(await run('one.mjs')).toMatchObject({ exitCode: 0, stderr: '', files: [{ lost: ['ads'] }] });
    expect(await run('two.mjs')).toMatchObject({ exitCode: 1, files: [{ unaccepted: ['gold'] }] });
  });

  it('may be allowed for every save, by path', async () => {
    const data = { version: 1, ads: { seen: 3 }, adsOff: true, pets: [{ hat: 1, xp: 2 }] };
    const path = workspace({ 'g.mjs': dropping('ads, adsOff, pets'), 'a.json': data });
    const report = await runJson(
      'migrate',
      path('g.mjs'),
      '--allow',
      'ads',
      '--allow',
      'pets.*.hat',
      path('a.json'),
    );
    expect(report.files[0].unaccepted).toEqual(['adsOff', 'pets.0.xp']);
  });

  it('is accepted by a result written by hand, unless parse causes it', () => {
    const path = workspace({
      'a.json': { version: 1, ads: 3, level: 60 },
      'a.expected.json': { version: 2, level: 60 },
    });
    const step = ({ level }) => ({ level });
    expect(migrationReport(game({}, { step }), [path()]).ok).toBe(true);
    const parse = () => ({ level: 50 });
    expect(migrationReport(game({}, { step, parse }), [path()]).files[0].unaccepted).toEqual(['level']);
  });

  it('knows the recorded defaults, so it sees one vanish that no sample holds', () => {
    const path = workspace({ 'a.json': { version: 1, bag: { gem: 1 } } });
    const run = (defaults, options) => migrationReport(game(defaults), [path()], options);
    run({ bag: {}, stats: { kills: 0 }, pets: { cat: 0 } }, { record: true });
    expect(run({ bag: { chest: 1 }, stats: { kills: 0 }, pets: { cat: 0 } }).ok).toBe(true);
    expect(run({ bag: {}, stats: {} }).files[0].unaccepted).toEqual(['stats.kills', 'pets']);
    run({ bag: {}, stats: {} }, { record: true });
    expect(run({ bag: {}, stats: {} }).ok).toBe(true);
  });
});
