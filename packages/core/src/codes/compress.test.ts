import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compressInSteps, compressText, expandText, finishSteps } from './compress';

const anyText = fc
  .array(fc.integer({ min: 0, max: 0xffff }), { size: 'large' })
  .map((units) => String.fromCharCode(...units));
const noise = (length) =>
  fc
    .sample(fc.noBias(fc.integer({ min: 0, max: 0xffff })), { seed: 1, numRuns: length })
    .map((unit) => String.fromCharCode(unit))
    .join('');

describe('compressText and expandText', () => {
  it.each(['', 'a', '岛主🏠%20', '\ufeffstarts with a BOM', '\0', '\ud83c', 'x\udfe0\ud83c', '\u{10ffff}'])(
    'bring back %j',
    (text) => expect(expandText(compressText(text))).toEqual({ ok: true, text }),
  );

  it('bring back any run of UTF-16 units', () => {
    fc.assert(
      fc.property(anyText, (text) => {
        expect(expandText(compressText(text))).toEqual({ ok: true, text });
      }),
      { seed: 1 },
    );
  });

  it('agree with zlib in both directions', () => {
    const text = JSON.stringify(Array.from({ length: 20_000 }, (_, id) => ({ id, name: `岛🏠${id * id}` })));
    expect(inflateRawSync(Buffer.from(compressText(text), 'base64')).toString()).toBe(text);
    for (const level of [0, 1, 9]) {
      expect(expandText(deflateRawSync(text, { level }).toString('base64'))).toEqual({ ok: true, text });
    }
  });

  it('refuse a stream cut at any point', () => {
    const packed = compressText(JSON.stringify(Array.from({ length: 200 }, (_, n) => n * n)));
    for (let length = 0; length < packed.replace(/=+$/, '').length; length++) {
      expect(expandText(packed.slice(0, length))).toMatchObject({ ok: false, reason: 'damaged' });
    }
  });

  it('never throw on bytes that are no stream', () => {
    fc.assert(
      fc.property(fc.uint8Array({ size: 'large' }), (bytes) => {
        expect(expandText(Buffer.from(bytes).toString('base64'), 1000)).toHaveProperty('ok');
      }),
      { seed: 1, numRuns: 500 },
    );
    expect(expandText('not base64!')).toMatchObject({ ok: false, reason: 'damaged' });
  });

  it.each([
    ['one byte', 'a'.repeat(50_000)],
    ['three bytes', '岛'.repeat(50_000)],
    ['noise', noise(50_000)],
  ])('count the limit in characters (%s each)', (_, text) => {
    const packed = compressText(text);
    expect(expandText(packed, 50_000)).toEqual({ ok: true, text });
    expect(expandText(packed, 49_999)).toMatchObject({ ok: false, reason: 'too_large' });
  });

  it('stop at the limit, before the rest of the stream is read', () => {
    // The stream is cut: reading it to the end would answer `damaged`.
    const cut = deflateRawSync(Buffer.alloc(64_000_000)).subarray(0, -100).toString('base64');
    expect(expandText(cut)).toMatchObject({ ok: false, reason: 'too_large' });
  });

  it('refuse megabytes of junk after a whole stream', () => {
    const packed = Buffer.concat([deflateRawSync('gold'), Buffer.alloc(8_000_000, 7)]).toString('base64');
    expect(expandText(packed)).toMatchObject({ ok: false, reason: 'damaged' });
  });

  it('work on large and astral text in a context with no host globals', () => {
    const [bundle] = buildSync({
      entryPoints: [fileURLToPath(new URL('./compress.ts', import.meta.url))],
      bundle: true,
      write: false,
      format: 'iife',
      globalName: 'codec',
      target: 'es2017',
    }).outputFiles;
    const text = `${'岛主🏠𠮷%20'.repeat(400_000)}${noise(50_000)}`;
    const script = `delete this.globalThis; ${bundle.text}; codec.expandText(codec.compressText(text)).text`;
    expect(runInNewContext(script, { text }, { contextCodeGeneration: { strings: false } }) === text).toBe(
      true,
    );
  });
});

it('compresses in steps to a text that expands to the same, wherever a step ends', () => {
  const piece = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('🏠', '岛', '\ud800', '\udc00'));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 9 }), fc.nat(6000), (pieces, count) => {
      const text = Array.from(
        { length: count },
        (_, at) => `${pieces[at % 10] ?? ''}${(at * at) % 9973}`,
      ).join('');
      expect(expandText(finishSteps(compressInSteps(text))).text === text).toBe(true);
    }),
    { seed: 1, numRuns: 60 },
  );
});
