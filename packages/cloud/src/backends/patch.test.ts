import fc from 'fast-check';
import { expect, it } from 'vitest';
import { applyPatch, makePatch } from './patch';

it('makes a patch that gives the new text, keeps all that it can, and cuts no character', () => {
  const text = fc.string({ unit: fc.constantFrom('a', '\n', '岛', '🏠', '🏡'), maxLength: 8 });
  fc.assert(
    fc.property(text, text, text, (shared, oldEnd, newEnd) => {
      const [before, after] = [`old\n-${shared}${oldEnd}`, `the new\n-${shared}${newEnd}`];
      const patch = makePatch(before, after);
      expect(patch && applyPatch(before, patch)).toBe(after);
      expect(patch?.keep).toBeGreaterThan(shared.length);
      expect(patch?.tail).not.toMatch(/\p{Surrogate}/u);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('makes none for texts of one line, or that share nothing, and applies none to too short a text', () => {
  expect([makePatch('a', 'a\nb'), makePatch('a\nb', 'a'), makePatch('a\nb', 'a\nc')]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  for (const text of ['one line', 'a\nb'])
    expect(applyPatch(text, { first: '', keep: 2, tail: '' })).toBeNull();
});
