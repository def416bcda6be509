import { readFileSync } from 'node:fs';
import { checksum, compressText, hex } from '@savekit/core';
import { describe, expect, it } from 'vitest';
import { isCloudCopy, MAX_COPY_CHARS } from './copy';
import { readCloudCopy } from './read-copy';

// Frozen: players' clouds hold copies like it, so it must open for ever and is never regenerated.
const FROZEN = readFileSync(new URL('./fixtures/copy-format-1.txt', import.meta.url), 'utf8').trim();

/** The frozen copy with other fields, under a checksum that holds. */
function rewritten(changes) {
  const json = JSON.stringify({ ...JSON.parse(FROZEN.slice(FROZEN.indexOf('{'))), ...changes });
  return `savekit-cloud:${hex(checksum(json))}${json}`;
}

describe('readCloudCopy', () => {
  it('opens a copy in format 1', () => {
    expect(readCloudCopy(FROZEN)).toMatchObject({
      ok: true,
      name: 'island',
      account: 'ann',
      epoch: 0,
      receipts: [{ count: 3 }, { count: 1 }],
      snapshot: {
        version: 1,
        deleted: [['bag', 'sword']],
        data: {
          gold: 211,
          name: '岛主🏠%20',
          pets: new Map([[1, new Set([2n])]]),
          when: new Date(0),
          best: Infinity,
        },
      },
    });
  });

  it('reads a file with a BOM and CRLF like a clean one', () => {
    expect(isCloudCopy(`\ufeff${FROZEN}\r\n`)).toBe(true);
    expect(readCloudCopy(`\ufeff${FROZEN}\r\n`)).toEqual(readCloudCopy(FROZEN));
  });

  it('finds a cut or a changed character anywhere', () => {
    for (let at = 0; at < FROZEN.length; at++) {
      const altered = FROZEN.slice(0, at) + (FROZEN[at] === '2' ? '3' : '2') + FROZEN.slice(at + 1);
      expect([readCloudCopy(FROZEN.slice(0, at)).reason, readCloudCopy(altered).reason]).toEqual([
        'damaged',
        'damaged',
      ]);
    }
  });

  it.each([
    ['future_version', 'a later format', { format: 3, receipts: 'anything' }],
    ['other_game', 'another name', { name: 'farm' }],
    ['damaged', 'a negative epoch', { epoch: -1 }],
    ['damaged', 'a version that is text', { version: '1' }],
    ['damaged', 'a malformed receipt', { receipts: [null] }],
    ['damaged', 'a body that is not compressed', { body: '{}' }],
    ['damaged', 'a body with no object', { body: compressText('[]\n7') }],
    ['damaged', 'malformed deleted paths', { body: compressText('[7]\n{}') }],
    ['damaged', 'format 2 with no writes', { format: 2 }],
    ['damaged', 'a malformed write', { format: 2, writes: [['a', 'one']] }],
    [
      'damaged',
      'an edit with no target',
      { format: 2, writes: [['a', 1, 't', '', '', 0, '=[0,1,"__proto__","x",1]']] },
    ],
    ['too_large', 'a body that unpacks past the limit', { body: compressText(' '.repeat(6_000_000)) }],
  ])('answers %s to %s', (reason, _, changes) => {
    expect(readCloudCopy(rewritten(changes), { name: 'island' })).toMatchObject({ ok: false, reason });
  });

  it('refuses text over the limit', () => {
    expect(readCloudCopy(FROZEN.padEnd(MAX_COPY_CHARS + 1, 'a'))).toMatchObject({ reason: 'too_large' });
  });
});
