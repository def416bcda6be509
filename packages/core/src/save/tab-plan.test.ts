import { expect, it } from 'vitest';
import { planYield } from './tab-plan';

const idle = { oursStands: false, canReadTheirs: true, lostRace: false, hasChanges: false, wasPlayed: true };

it.each([
  ['follow', {}],
  ['follow', { wasPlayed: false }],
  ['stop', { hasChanges: true }],
  ['keep_and_follow', { hasChanges: true, wasPlayed: false }],
  ['stop', { lostRace: true }],
  ['stop', { lostRace: true, wasPlayed: false }],
  ['stop', { canReadTheirs: false }],
  ['rewrite', { oursStands: true }],
  ['rewrite', { oursStands: true, canReadTheirs: false, lostRace: true, hasChanges: true }],
])('a save that meets another writer does %s, given %o', (plan, changes) => {
  expect(planYield({ ...idle, ...changes })).toBe(plan);
});
