import { expect, it } from 'vitest';
import { missingDefaults, planCompletion, shapeOf } from './defaults';

const chest = { path: ['bag', 'chest'], value: 1, isInMap: false };
const replays = { path: ['replays'], value: [], isInMap: false };
const entry = { ...chest, isInMap: true };
const older = { deleted: [], shapes: ['old'], added: [] };

it.each([
  ['fills in a new game', chest, undefined, true],
  ['fills in what a later build added', chest, older, true],
  ['leaves out what the game deleted', chest, { ...older, deleted: [chest.path] }, false],
  ['leaves out what was added once and is gone', chest, { ...older, added: [chest.path] }, false],
  [
    'leaves out what is gone since this build completed the save',
    chest,
    { ...older, shapes: ['new', 'old'] },
    false,
  ],
  ['fills in a field that there was no room for', replays, { ...older, shapes: ['new'] }, true],
  [
    'leaves out what was deleted inside such a field',
    { ...chest, path: ['replays', 'a'] },
    { ...older, shapes: ['new'] },
    false,
  ],
  [
    'leaves out any other top-level field',
    { ...chest, path: ['gift'] },
    { ...older, shapes: ['new'] },
    false,
  ],
  ['fills in the entry of a Map', entry, older, true],
  ['leaves out the entry of a Map in format 1', entry, { ...older, shapes: [] }, false],
  ['fills in a field in format 1', chest, { ...older, shapes: [] }, true],
])('completing a save %s', (_, missing, seen, isFilled) => {
  const plan = planCompletion({ missing: [missing], shape: 'new', seen, leftOut: ['replays'] });
  expect(plan.fill).toEqual(isFilled ? [missing] : []);
  expect(plan.seen.deleted).toEqual(isFilled ? [] : [missing.path]);
  expect(plan.seen.added).toEqual(seen && isFilled ? [missing.path] : (seen?.added ?? []));
  expect(plan.seen.shapes.filter((shape) => shape === 'new')).toHaveLength(1);
});

it('remembers a bounded number of builds and of added defaults, the latest ones', () => {
  const shapes = Array.from({ length: 8 }, (_, build) => `build ${build}`);
  const added = Array.from({ length: 500 }, (_, field) => [`field ${field}`]);
  const { seen } = planCompletion({
    missing: [chest],
    shape: 'new',
    seen: { deleted: [], shapes, added },
    leftOut: [],
  });
  expect([seen.shapes, seen.added]).toEqual([
    [...shapes.slice(1), 'new'],
    [...added.slice(1), chest.path],
  ]);
});

it('looks for missing defaults in objects and Maps, and not in lists', () => {
  const defaults = {
    bag: { a: 1, b: 2 },
    pets: new Map([
      [1, { mood: 5 }],
      [2, 0],
    ]),
    list: [{ a: 1 }],
    other: { a: 1 },
  };
  const data = { bag: { a: 0 }, pets: new Map([[1, {}]]), list: [{}], other: null };
  expect(missingDefaults(defaults, data)).toEqual([
    { path: ['bag', 'b'], value: 2, isInMap: false },
    { path: ['pets', 1, 'mood'], value: 5, isInMap: true },
    { path: ['pets', 2], value: 0, isInMap: true },
  ]);
});

it('gives defaults one fingerprint whatever their values, and another for other keys', () => {
  const shapes = [
    { a: { b: 1 }, c: {} },
    { a: {}, c: { b: 1 } },
    { a: { b: 1, d: 1 }, c: {} },
  ].map((defaults) => shapeOf(defaults));
  expect(new Set(shapes).size).toBe(3);
  expect(shapeOf({ a: { b: 'other' }, c: {} })).toBe(shapes[0]);
});
