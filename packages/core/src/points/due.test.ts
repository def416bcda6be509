import { expect, it } from 'vitest';
import { duePoints, mostPoints, surplusPoints } from './due';

const usual = {
  isUntouched: false,
  isNewGame: true,
  changesData: true,
  hasTodaysPoint: true,
  isCheckDue: false,
  isOlderVersion: false,
  newNaN: false,
  oldNaN: false,
};
const everything = { hasTodaysPoint: false, isCheckDue: true, isOlderVersion: true, newNaN: true };

it.each([
  [[], {}],
  [['daily'], { hasTodaysPoint: false }],
  [['checked'], { isCheckDue: true }],
  [['migration'], { isOlderVersion: true }],
  [['nan'], { newNaN: true }],
  [['nan+'], { newNaN: true, oldNaN: true }],
  [[], { oldNaN: true }],
  [['daily', 'checked', 'migration', 'nan'], everything],
  [['start'], { ...everything, isUntouched: true }],
  [[], { ...everything, isUntouched: true, changesData: false }],
  [[], { ...everything, isUntouched: true, isNewGame: false }],
])('the points due are %j, given %o', (causes, changes) => {
  expect(duePoints({ ...usual, ...changes })).toEqual(causes);
});

it.each([
  [10_000_000, 1000, 8],
  [10_000_000, 450_000, 5],
  [10_000_000, 3_000_000, 3],
])('storage of %i bytes keeps, of a save of %i characters, %i points', (totalBytes, saveChars, most) => {
  expect(mostPoints(totalBytes, saveChars)).toBe(most);
});

/** Each point is `cause day flushes`, oldest first. */
const pointsOf = (text) =>
  text.split(', ').map((point, id) => {
    const [cause, day, flushes = 1] = point.split(' ');
    return { id, cause, day: Number(day), flushes: Number(flushes) };
  });

it.each([
  ['nothing at the limit', 'daily 1, daily 2, reset 2, nan 2', []],
  [
    'all but the newest of a single cause',
    'start 1, checked 1, hidden 1, start 2, checked 2, hidden 2',
    [1, 0, 2],
  ],
  [
    'no counted point for a single one',
    'daily 1, daily 2, daily 3, daily 4, checked 4, start 4, hidden 4',
    [],
  ],
  ['the oldest of the commonest cause', 'migration 1, daily 2, daily 3, nan 3, nan+ 3', [1]],
  ['the oldest, among causes that are as common', 'migration 1, daily 2, nan 3, nan+ 3, merge 4', [0]],
  ['history before an only copy', 'reset 1, import 2, restore 3, daily 4, daily 5', [3]],
  ['the oldest only copy before the last history', 'daily 1, reset 1, import 2, restore 3, conflict 4', [1]],
  ['the least played step of a run', 'daily 1, reset 2 1, reset 2 9, reset 2 3, reset 2 0', [3]],
  ['the older of two steps played alike', 'daily 1, reset 2 1, reset 2 3, reset 2 3, reset 2 0', [2]],
  ['a step of a run before history', 'daily 1, daily 2, restore 3 50, restore 3 1, restore 3 1', [3]],
  ['neither the first nor the newest of a run', 'daily 1, daily 2, daily 3, reset 3, reset 3', [0]],
  [
    'no text that was set aside as a step',
    'daily 1, daily 2, set_aside 3 0, set_aside 3 0, set_aside 3 0',
    [0],
  ],
  ['as many as are over', 'daily 1, daily 2, daily 3, daily 4, daily 5, daily 6', [0, 1]],
])('with room for four, pruning drops %s', (_, points, dropped) => {
  expect(surplusPoints(pointsOf(points), 4).map(({ id }) => id)).toEqual(dropped);
});

it.each([
  ['history while few points are only copies', 'reset 6, reset 6, reset 6, daily 7', [0]],
  ['a step of a run once half are', 'reset 6, reset 6, reset 6, reset 7', [6]],
])('with room for eight, pruning drops %s', (_, later, dropped) => {
  const points = pointsOf(`daily 1, daily 2, daily 3, daily 4, daily 5, ${later}`);
  expect(surplusPoints(points, 8).map(({ id }) => id)).toEqual(dropped);
});
