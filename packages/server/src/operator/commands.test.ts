import { expect, it } from 'vitest';
import { amounts, isoTime } from './arguments';
import { whatIsThereInstead } from './grants';

it.each([
  '2027-01-02T14:30:00+08:00',
  '2027-01-02 06:30Z',
  '2027-01-02T06:30:00.000Z',
  '2027-01-02T14:30+0800',
])('reads the time %s', (text) => {
  expect(isoTime(text)).toBe(Date.UTC(2027, 0, 2, 6, 30));
});

it.each(['2027-01-02T14:30:00', '2027-01-02', '2027-02-30T00:00Z', '2027-13-01T00:00Z', 'yesterday', '41'])(
  'refuses the time %s',
  (text) => {
    expect(() => isoTime(text)).toThrow('with its zone');
  },
);

it.each(['gems', 'gems=', '=5', 'gems=0', 'gems=1,000', 'gems=0x10', 'gems=1e999', 'gems=99999999999999999'])(
  'refuses the amount %s',
  (text) => {
    expect(() => amounts(text)).toThrow('such as purse.gems=500');
  },
);

it.each([
  ['purse.gems', undefined],
  ['heroes.7.level', undefined],
  ['purse.gem', 'missing'],
  ['purse.gems.more', 'missing'],
  ['constructor.length', 'missing'],
  ['purse', 'an object'],
  ['heroes', 'a list'],
  ['pet', 'null'],
])('at %s, a grant finds in place of a number: %s', (path, found) => {
  expect(whatIsThereInstead({ purse: { gems: 0 }, heroes: [], pet: null }, path)).toBe(found);
});
