import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checksum } from './checksum';

it('changes with any one character', () => {
  const unit = fc.nat(0xffff);
  fc.assert(
    fc.property(fc.array(unit, { minLength: 1 }), fc.nat(), unit, (units, at, other) => {
      fc.pre(units[at % units.length] !== other);
      const altered = units.with(at % units.length, other);
      expect(checksum(String.fromCharCode(...altered))).not.toBe(checksum(String.fromCharCode(...units)));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

it('spreads similar saves evenly', () => {
  const sums = Array.from({ length: 20_000 }, (_, gold) =>
    checksum(`{"gold":${gold},"gems":${20_000 - gold}}`),
  );
  expect(new Set(sums).size).toBe(sums.length);
});
