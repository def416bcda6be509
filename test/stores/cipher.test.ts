import { createCipheriv, createDecipheriv } from 'node:crypto';
import { deflateSync, inflateSync } from 'node:zlib';
import { defineSave, deleteSlot, listSlots, openSave, withCipher, withQuota } from '@savekit/core';
import { mockWx } from '@savekit/testing';
import { wechatHost } from '@savekit/wechat';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

const mapUnits = (text, change) =>
  text.replace(/[\s\S]/g, (unit) => String.fromCharCode(change(unit.charCodeAt(0))));
const xor = (key) => {
  const flip = (text) => mapUnits(text, (code) => code ^ key);
  return { encode: flip, decode: flip };
};
const aes = (secret) => {
  const key = Buffer.alloc(16, secret);
  const run = (cipher, input) => Buffer.concat([cipher.update(input), cipher.final()]);
  return {
    encode: (text) => run(createCipheriv('aes-128-cbc', key, key), Buffer.from(text)).toString('hex'),
    decode: (hex) => run(createDecipheriv('aes-128-cbc', key, key), Buffer.from(hex, 'hex')).toString(),
  };
};

const SCRAMBLERS = {
  'XOR that gives NULs': xor(0x22),
  'XOR that gives lone surrogates': xor(0xd800),
  'XOR that loses the high byte': {
    encode: (text) => mapUnits(text, (code) => (code ^ 7) & 255),
    decode: xor(7).decode,
  },
  'btoa, which throws on Chinese': { encode: btoa, decode: atob },
  'base64 of URI encoding': {
    encode: (text) => btoa(encodeURIComponent(text)),
    decode: (text) => decodeURIComponent(atob(text)),
  },
  'AES in hex': aes('key'),
  'a compressor': {
    encode: (text) => deflateSync(text).toString('latin1'),
    decode: (text) => inflateSync(Buffer.from(text, 'latin1')).toString(),
  },
};

const island = defineSave({ name: 'island', version: 1, defaults: () => ({ treasure: 0, diary: '' }) });
function open(wx, cipher, options = {}) {
  const host = { ...wechatHost(wx), limits: wx.mock.limits };
  return openSave(cipher ? withCipher(host, cipher) : host, island, { autosaveMs: 0, ...options });
}

const chinese = (chars, seed = 1) =>
  Array.from({ length: chars }, (_, at) =>
    String.fromCharCode(0x4e00 + ((at * at * 31 + seed) % 20_000)),
  ).join('');

function played(cipher, data, wx = mockWx(), options = {}) {
  const { save } = open(wx, cipher, options);
  Object.assign(save.data, data);
  expect(save.close()).toMatchObject({ ok: true });
  return wx.mock.relaunch();
}

describe.each(Object.entries(SCRAMBLERS))('%s', (_, cipher) => {
  it('stores only safe, scrambled text, in chunks that fit a key', () => {
    const data = { treasure: 5, diary: `${chinese(20_000)}😀\0\ud800~\n` };
    const wx = played(cipher, data, mockWx({ unit: 'utf8', limits: { entryBytes: 30_000 } }));
    const stored = [...wx.mock.entries.values()].join(' ');
    expect([stored.includes('treasure'), stored.includes('\0'), stored.isWellFormed()]).toEqual([
      false,
      false,
      true,
    ]);
    expect(open(wx, cipher)).toMatchObject({ origin: 'loaded', save: { data } });
  });

  it('reads back any text', () => {
    const unit = fc.oneof(fc.constantFrom(0, 10, 0x22, 126, 0xd800, 0xdc00), fc.nat(0xffff));
    const texts = fc.array(unit).map((codes) => String.fromCharCode(...codes));
    const wx = mockWx();
    fc.assert(
      fc.property(texts, (text) => {
        expect(withCipher(wechatHost(wx), cipher).kv.set('savekit:a:b:c', text)).toBe(true);
        expect(withCipher(wechatHost(wx), cipher).kv.get('savekit:a:b:c')).toBe(text);
      }),
      { seed: 1 },
    );
  });

  it('refuses another key, and changes nothing', () => {
    const wx = played(cipher, { treasure: 5 });
    const before = new Map(wx.mock.entries);
    const failed = open(wx, xor(3));
    expect(failed).toMatchObject({ ok: false, reason: 'wrong_key' });
    expect(failed.startOver().reason).toBe('wrong_key');
    expect(deleteSlot(withCipher(wechatHost(wx), xor(3)), island, 'default').ok).toBe(false);
    expect(wx.mock.entries).toEqual(before);
  });
});

it('opens a save from before the cipher, and goes on with it', () => {
  const diary = chinese(20_000);
  const wx = played(aes('a'), { treasure: 6 }, played(undefined, { treasure: 5, diary }));
  expect(open(wx, aes('a')).save.data).toEqual({ treasure: 6, diary });
});

it('is refused, not rolled back or called damaged, by a build with no cipher', () => {
  const wx = played(xor(1), { treasure: 6 }, played(undefined, { treasure: 5 }));
  expect(['future_version', 'wrong_key']).toContain(open(wx).reason);
});

it('reads a value that this format stored', () => {
  const wx = mockWx({
    entries: { 'savekit:a': 'c8c40aa6\n[1000,0,1000000000000,0,""]\nteb3b9642Y~00EMNF~00\u0018\u0017_' },
  });
  expect(withCipher(wechatHost(wx), xor(0x22)).kv.get('savekit:a')).toBe('{"gold":5}');
});

it('moves to a new key through older', () => {
  const rotated = { ...aes('new'), older: [aes('old').decode] };
  const diary = chinese(20_000);
  const wx = played(rotated, { treasure: 6 }, played(aes('old'), { treasure: 5, diary }));
  expect(open(wx, rotated).save.data).toEqual({ treasure: 6, diary });
});

it('goes on saving after the player gives up a save whose key is lost', () => {
  const before = mockWx({ limits: { totalBytes: 400_000 } });
  const lost = open(before, xor(1)).save;
  for (const seed of [1, 2]) {
    lost.reset();
    lost.data.diary = chinese(15_000, seed);
    lost.flush();
  }
  const wx = before.mock.relaunch();
  const { save } = open(wx, xor(2)).startOver({ discard: true });
  for (let seed = 0; seed < 30; seed++) {
    save.data.diary = chinese(15_000, seed);
    expect(save.flush()).toMatchObject({ ok: true });
  }
  expect(open(wx.mock.relaunch(), xor(2)).save.data).toEqual(save.data);
});

it('recovers from damage to any one key', () => {
  const stored = played(aes('a'), { treasure: 5, diary: chinese(20_000) }).mock.entries;
  const harms = [(text) => text.slice(0, -3), (text) => `${text.slice(0, 12)}x${text.slice(13)}`];
  for (const [key, text] of stored) {
    for (const harm of harms) {
      const wx = mockWx({ entries: { ...Object.fromEntries(stored), [key]: harm(text) } });
      expect(open(wx, aes('a')).ok, key).toBe(true);
    }
  }
});

it('fails the flush, and keeps the save, once the scrambler stops working', () => {
  let isLoggedIn = true;
  const cipher = {
    decode: xor(1).decode,
    encode(text) {
      if (!isLoggedIn) throw new Error('no key');
      return xor(1).encode(text);
    },
  };
  const wx = played(cipher, { treasure: 5 });
  const { save } = open(wx, cipher);
  isLoggedIn = false;
  save.data.treasure = 6;
  expect(save.flush()).toMatchObject({ reason: 'write_failed', message: expect.stringContaining('no key') });
  expect(open(wx.mock.relaunch(), xor(1)).save.data.treasure).toBe(5);
});

it("makes room without touching another player's slot", () => {
  let wx = mockWx({ limits: { totalBytes: 400_000 } });
  for (const [slot, key] of [
    ['ann', 1],
    ['bob', 2],
  ]) {
    const { save } = open(wx, xor(key), { slot });
    for (const seed of [1, 2]) {
      save.reset();
      save.data.diary = chinese(15_000, seed);
      save.flush();
    }
    wx = wx.mock.relaunch();
  }
  const anns = () => [...wx.mock.entries].filter(([key]) => key.includes(':ann:'));
  const before = anns();
  const { save } = open(wx, xor(2), { slot: 'bob' });
  wx.mock.fill({ leave: 3000 });
  save.data.diary = chinese(15_000, 3);
  expect(save.flush()).toMatchObject({ ok: true });
  expect(anns()).toEqual(before);
  expect(listSlots(withCipher(wechatHost(wx), xor(2)), island)).toEqual(['ann', 'bob']);
});

it.each([
  ['over', (host, quota) => withCipher(withQuota(host, quota), xor(1))],
  ['under', (host, quota) => withQuota(withCipher(host, xor(1)), quota)],
])("works %s a quota, and leaves the game's own keys as they are", (_, wrap) => {
  const wx = mockWx({ entries: { cache: 'x'.repeat(5000) } });
  const host = wrap(wechatHost(wx), { priorityOf: (key) => (key === 'cache' ? 0 : undefined) });
  host.kv.set('volume', '5');
  wx.mock.fill();
  openSave(host, island, { autosaveMs: 0 }).save.data.treasure = 5;
  wx.mock.hide();
  expect([host.kv.evicted(), wx.getStorageSync('volume')]).toEqual([['cache'], '5']);
  expect(open(wx.mock.relaunch(), xor(1)).save.data.treasure).toBe(5);
});

it('adds no host call to a flush', () => {
  const callsOf = (cipher) => {
    const wx = played(cipher, { treasure: 1 });
    const { save } = open(wx, cipher);
    for (const treasure of [2, 3, 4]) {
      wx.mock.resetCalls();
      save.data.treasure = treasure;
      save.flush();
    }
    return wx.mock.calls.total;
  };
  expect(callsOf(xor(1))).toBe(callsOf(undefined));
});
