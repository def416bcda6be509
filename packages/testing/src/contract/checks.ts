import { entryBytes, type Host, isObject, type KV } from '@savekit/core';

/** What a check works with. It may touch only the keys that `key` names. */
export interface Subject {
  host: Host;
  kv: KV;
  key(name: string): string;
}

export type Check<On = Subject> = (subject: On) => void;

function show(value: unknown): string {
  const text = JSON.stringify(value) ?? 'undefined';
  return text.length > 60 ? `${text.slice(0, 60)}… (${text.length} characters)` : text;
}

/** Two objects are the same if their JSON is. */
export function expectSame(what: string, actual: unknown, expected: unknown): void {
  const isSame = isObject(actual) ? JSON.stringify(actual) === JSON.stringify(expected) : actual === expected;
  if (!isSame) throw new Error(`${what} gave ${show(actual)}, not ${show(expected)}`);
}

export function expectStored(kv: KV, key: string, value: string): void {
  const stored = kv.set(key, value);
  expectSame(`set${stored ? '' : ` (${kv.lastFailure?.()})`}`, stored, true);
  expectSame('get', kv.get(key), value);
}

/** A host may refuse this value, but then it has to say so and keep the old one. */
function expectHonest(kv: KV, key: string, value: string): void {
  expectStored(kv, key, 'old');
  const stored = kv.set(key, value);
  expectSame(`get after a set that said ${stored}`, kv.get(key), stored ? value : 'old');
  if (kv.lastFailure) expectSame('lastFailure() === null', kv.lastFailure() === null, stored);
}

const timesListed = (kv: KV, key: string): number => kv.keys().filter((other) => other === key).length;

/** Past this, a test value would strain a phone more than it tests the adapter. */
const LARGEST_VALUE = 6_000_000;

/** What holds on any working host, a real one included. */
export const CHECKS: Record<string, Check> = {
  'a missing key reads as null'({ kv, key }) {
    expectSame('get', kv.get(key('missing')), null);
    expectSame('times in keys()', timesListed(kv, key('missing')), 0);
  },
  'a value reads back, and a second write replaces it'({ kv, key }) {
    for (const value of ['first', 'second, and longer', '3rd', '3rd']) expectStored(kv, key('a'), value);
    if (kv.lastFailure) expectSame('lastFailure', kv.lastFailure(), null);
  },
  'an empty value is not a missing key'({ kv, key }) {
    expectStored(kv, key('empty'), '');
    expectSame('times in keys()', timesListed(kv, key('empty')), 1);
    expectSame('remove', kv.remove(key('empty')), true);
    expectSame('get after remove', kv.get(key('empty')), null);
  },
  'text that looks like another type stays text'({ kv, key }) {
    for (const value of ['0', '007', '1e3', 'false', 'null', 'undefined', '"a"', '{ "a": 1 }', '[]']) {
      expectStored(kv, key('typed'), value);
    }
  },
  'Chinese, emoji and white space survive'({ kv, key }) {
    for (const value of ['岛主🏠%20', '𠮷é', ' a\r\n\tb\n', '\ufeff\u2028\\\'"']) {
      expectStored(kv, key('text'), value);
    }
  },
  'keys that differ stay apart'({ kv, key }) {
    const names = ['a', 'A', 'a ', 'a.b', 'a:b', 'a/b', '岛', '%E5%B2%9B', '__proto__'];
    for (const name of names) expectStored(kv, key(name), name);
    for (const name of names) expectSame(`get of ${show(name)}`, kv.get(key(name)), name);
  },
  'remove says whether the key was there, and takes no other'({ kv, key }) {
    expectStored(kv, key('a'), '1');
    expectStored(kv, key('ab'), '2');
    expectSame('remove', kv.remove(key('a')), true);
    expectSame('get after remove', kv.get(key('a')), null);
    expectSame('a second remove', kv.remove(key('a')), false);
    expectSame('get of the other key', kv.get(key('ab')), '2');
  },
  'keys lists each key once, in a list of its own'({ kv, key }) {
    for (const name of ['a', 'b', 'a', 'c']) expectStored(kv, key(name), name);
    kv.remove(key('c'));
    kv.keys().length = 0;
    const listed = ['a', 'b', 'c'].map((name) => timesListed(kv, key(name)));
    expectSame('times in keys()', listed.join(), '1,1,0');
  },
  'usedBytes counts the UTF-8 bytes of keys and values'({ kv, key }) {
    const before = kv.usedBytes();
    for (const value of ['abc岛𠮷', 'é']) {
      expectStored(kv, key('岛'), value);
      expectSame('growth of usedBytes', kv.usedBytes() - before, entryBytes(key('岛'), value));
    }
    kv.remove(key('岛'));
    expectSame('usedBytes after remove', kv.usedBytes(), before);
  },
  'a NUL or a lone surrogate is stored whole or refused'({ kv, key }) {
    for (const value of ['a\0b', '\0', 'a\ud83c', '\udfe0b']) expectHonest(kv, key('odd'), value);
  },
  'a long value is stored whole'({ host, kv, key }) {
    // Half the stated limit, up to about 500 KB, in text that takes twice as many bytes as UTF-16 units.
    const bytes = Math.min(host.limits?.entryBytes ?? Infinity, 1_000_000) / 2;
    expectStored(kv, key('long'), 'abc岛岛岛'.repeat(bytes / 12));
  },
  'a value over the limit is stored whole or refused'({ host, kv, key }) {
    expectHonest(
      kv,
      key('huge'),
      'x'.repeat(Math.min(host.limits?.entryBytes ?? 2_000_000, LARGEST_VALUE) + 1),
    );
  },
  'hooks return a cancel, and do not fire by themselves'({ host }) {
    let calls = 0;
    for (const name of ['onHide', 'onShow'] as const) {
      if (!host[name]) continue;
      const cancel = host[name](() => calls++);
      expectSame(`typeof what ${name} returns`, typeof cancel, 'function');
      cancel();
      cancel();
    }
    expectSame('calls of the listeners', calls, 0);
  },
};
