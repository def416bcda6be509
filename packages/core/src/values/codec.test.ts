import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { copyValue, decodeValue, encodeValue } from './codec';

const nest = (levels) => (levels > 1 ? { a: nest(levels - 1) } : {});

describe('values', () => {
  it.each([
    [0.1 + 0.2, -0, Infinity, -Infinity, Number.NaN, undefined, null, 10n ** 30n, -5n],
    [new Date(0), new Date(Number.NaN), new Map([[{ a: 1 }, new Set([Number.NaN, '~'])]])],
    [Uint8Array.of(1, 255), Float32Array.of(0.1, -0, Number.NaN), BigInt64Array.of(-1n)],
    ['~NaN', '~#Map', '~~', '岛主🏠%20', '\0\ud800\n', ['~#Date', 0], { '~': undefined }],
  ])('come back as they were: %s', (...values) => {
    expect(copyValue(values)).toStrictEqual(values);
  });

  it('come back whatever they are', () => {
    const kinds = { withBigInt: true, withDate: true, withMap: true, withSet: true, withTypedArray: true };
    fc.assert(
      fc.property(fc.anything({ ...kinds, stringUnit: 'binary' }), (value) => {
        expect(copyValue(value)).toEqual(value);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('are plain JSON when JSON can hold them', () => {
    const value = { b: [1, 'x', null], a: { c: true } };
    expect(encodeValue(value)).toBe(JSON.stringify(value));
  });

  it('keep a key named __proto__ as a key', () => {
    const copy = copyValue(Object.assign(JSON.parse('{"__proto__":{"admin":true}}'), { n: Number.NaN }));
    expect(Object.keys(copy)).toEqual(['__proto__', 'n']);
    expect(copy.admin).toBeUndefined();
  });

  it('are recognised when another realm made them', () => {
    const foreign = runInNewContext('({ at: new Date(5), bag: new Map([[1, [2]]]) })');
    expect(copyValue(foreign)).toStrictEqual({ at: new Date(5), bag: new Map([[1, [2]]]) });
  });

  it('of a class that this build lacks are written back unchanged', () => {
    const text = '{"gold":["~@Decimal",{"e":"~Infinity"}]}';
    expect(encodeValue(decodeValue(text))).toBe(text);
  });

  it('of an unregistered class are stored as JSON would store them', () => {
    class Point {
      x = 1;
      move = () => {};
    }
    const value = { point: new Point(), link: new URL('https://example.com/'), boxed: Object(3) };
    expect(encodeValue(value)).toBe(JSON.stringify(value));
  });

  it('are stored as they are, whatever toJSON a plain object hides', () => {
    expect(encodeValue(Object.defineProperty({ gold: 1 }, 'toJSON', { value: () => 'other' }))).toBe(
      '{"gold":1}',
    );
  });

  it('are not changed by being encoded', () => {
    const value = { list: [Number.NaN, new Map([[1, undefined]])] };
    encodeValue(value);
    expect(value).toStrictEqual({ list: [Number.NaN, new Map([[1, undefined]])] });
  });
});

describe('what cannot be encoded', () => {
  const failureOf = (value) => {
    try {
      return encodeValue(value);
    } catch ({ reason, path }) {
      return { reason, path };
    }
  };

  it('names the path of a cycle, through a Map too', () => {
    const hero = { pets: new Map() };
    hero.pets.set('cat', { owner: hero });
    expect(failureOf({ hero })).toEqual({ reason: 'bad_value', path: 'hero.pets.cat.owner' });
  });

  it('names a getter that throws', () => {
    const hero = Object.defineProperty({}, 'hp', { enumerable: true, get: () => hero.missing.hp });
    expect(failureOf({ hero })).toEqual({ reason: 'bad_value', path: 'hero.hp' });
  });

  it('refuses depth, a huge sparse list, and one list repeated into billions', () => {
    let doubled = [1];
    for (let level = 0; level < 60; level++) doubled = [doubled, doubled];
    for (const value of [nest(300), new Array(2 ** 31), doubled])
      expect(failureOf(value).reason).toBe('too_large');
  });
});
