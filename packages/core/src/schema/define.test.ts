import { expect, it, vi } from 'vitest';
import { defineSave } from './define';

const defaults = () => ({ gold: 0, replays: [], board1: [], heroes: [], farm: { plots: [] } });
const base = { name: 'g', version: 1, defaults };

it.each([
  [{ version: 2, migrations: { v2: (old) => old } }, 'migration "v2" must be keyed by the version'],
  [{ version: 2, migrations: { 2: 42 } }, 'migration 2 must be a function'],
  [{ version: 2, migrations: (old) => old }, 'migrations must be an object'],
  [{ parse: { gold: 'number' } }, 'parse must be a function or a Standard Schema'],
  [{ adopt: 'save' }, 'adopt must be a function'],
  [{ types: { Big: { encode: String } } }, 'types.Big must be a class, or have is, encode and decode'],
  [{ expendable: 'replays' }, 'expendable must be a list'],
  [{ expendable: ['replayz'] }, 'expendable has "replayz", but the defaults have "replays"'],
  [{ expendable: ['Replays'] }, 'the defaults have "replays"'],
  [{ expendable: ['relpays'] }, 'the defaults have "replays"'],
  [{ expendable: ['farm.plots'] }, 'takes only top-level fields'],
  [{ ids: ['heroes'] }, 'ids must be an object'],
  [{ ids: { heroes: true } }, `ids["heroes"] must be a field's name or a function`],
  [{ ids: { heros: 'uid' } }, 'ids has "heros", but the defaults have "heroes"'],
  [{ ids: { 'farm.plot': 'x' } }, 'the defaults have "plots"'],
  [{ ids: { farm: 'x' } }, 'no list in the defaults'],
  [{ ids: { 'gold.coins': 'x' } }, 'no list in the defaults'],
])('refuses %j', (change, message) => {
  expect(() => defineSave({ ...base, ...change })).toThrow(message);
});

it('says what it takes when it is given no definition', () => {
  expect(() => defineSave('island')).toThrow('takes { name, version, defaults }');
});

it.each([
  { expendable: ['replays', 'screenshots', 'board2'] },
  { ids: { heroes: 'uid', 'heroes.*.gear': 'slot', 'farm.plots': (_, index) => index, pets: 'name' } },
  { expendable: ['replays'], defaults: () => JSON.parse('') },
  { parse: null, adopt: null, types: null },
])('accepts %j', (change) => {
  const definition = { ...base, ...change };
  expect(defineSave(definition)).toBe(definition);
});

it('calls defaults only when it has names to check', () => {
  const watched = vi.fn(defaults);
  defineSave({ ...base, defaults: watched });
  expect(watched).not.toHaveBeenCalled();
});
