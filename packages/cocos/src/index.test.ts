import { mockCocos } from '@savekit/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { cocosHost } from './index';

test('the stub is unavailable, never empty', () => {
  const { kv } = cocosHost(mockCocos('stub', { entries: { gold: '500' } }));
  expect(() => kv.get('gold')).toThrow('stub');
  expect(() => kv.keys()).toThrow('stub');
  expect([kv.set('gold', '0'), kv.lastFailure?.(), kv.remove('gold')]).toEqual([false, 'unavailable', false]);
});

test.each(['wx', 'tt'] as const)(
  'on %s, typed values read as JSON and only a missing key as null',
  (face) => {
    const { kv } = cocosHost(mockCocos(face, { entries: { zero: 0, no: false, empty: '', bag: { a: 1 } } }));
    expect(['zero', 'no', 'empty', 'bag', 'missing'].map(kv.get)).toEqual([
      '0',
      'false',
      '',
      '{"a":1}',
      null,
    ]);
  },
);

test.each(['wx', 'tt'] as const)('on %s, rewriting a key never walks the key list', (face) => {
  const engine = mockCocos(face, { entries: { a: 'old' } });
  expect([cocosHost(engine).kv.set('a', 'new'), engine.mock.calls.list]).toEqual([true, 0]);
});

test('on native, text that ends at a NUL and a write that is only logged both fail', () => {
  const engine = mockCocos('native', { entries: { a: 'old' } });
  const { kv } = cocosHost(engine);
  expect([kv.set('a', 'x\0y'), kv.lastFailure?.()]).toEqual([false, 'garbled']);
  engine.mock.failWrites();
  expect([kv.set('a', 'new'), kv.lastFailure?.(), kv.get('a')]).toEqual([false, 'dropped', 'old']);
});

test.each([
  ['web', 5_242_880, true],
  ['wx', 1_048_576, false],
  ['tt', 1_048_576, false],
  ['native', undefined, false],
] as const)('on %s, a key holds %s and sharing is %s', (face, entryBytes, shared) => {
  const host = cocosHost(mockCocos(face));
  expect([host.limits?.entryBytes, host.shared]).toEqual([entryBytes, shared]);
});

test('on Alipay a key holds 200 KB', () => {
  const { sys, game } = mockCocos('wx');
  expect(cocosHost({ sys: { ...sys, platform: 'ALIPAY_MINI_GAME' }, game }).limits?.entryBytes).toBe(204_800);
});

test('a host made before the engine has started works once it has', () => {
  const { sys, game } = mockCocos('web');
  const starting = { localStorage: undefined as never };
  const { kv } = cocosHost({ sys: starting, game });
  expect(kv.set('a', '1')).toBe(false);
  Object.assign(starting, sys);
  expect(kv.set('a', '1')).toBe(true);
});

test('on the web, says whether the page is hidden', () => {
  const document = { hidden: false };
  vi.stubGlobal('document', document);
  onTestFinished(() => void vi.unstubAllGlobals());
  const host = cocosHost(mockCocos('web'));
  expect(host.isHidden?.()).toBe(false);
  document.hidden = true;
  expect(host.isHidden?.()).toBe(true);
});

test.each([undefined, {}, { sys: {}, game: null }])(
  'with %j for an engine, storage is unavailable',
  (engine) => {
    const host = cocosHost(engine as never);
    expect([host.kv.set('a', '1'), host.kv.lastFailure?.()]).toEqual([false, 'unavailable']);
    host.onHide?.(() => {})();
  },
);
