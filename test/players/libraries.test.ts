import { defineSave, exportCode, importCode, previewCode } from '@savekit/core';
import Decimal from 'break_infinity.js';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { afterSaving, failed, play, succeeded, wechat } from './launch';

const types = {
  Decimal: {
    is: (value) => value instanceof Decimal,
    encode: (value) => [value.mantissa, value.exponent],
    decode: ([mantissa, exponent]) => Decimal.fromMantissaExponent_noNormalize(mantissa, exponent),
  },
};

describe('types, with break_infinity.js', () => {
  const idle = defineSave({
    name: 'idle',
    version: 1,
    defaults: () => ({ gold: new Decimal(10), costs: [], best: new Map() }),
    types,
  });
  const progress = () => ({
    gold: new Decimal('1.2345678901234567e4000'),
    costs: [new Decimal(0), new Decimal('-3e-500'), new Decimal(1).div(3)],
    best: new Map([['run', new Decimal('9e99999')]]),
  });

  it('brings Decimals back at any depth, from storage, a code and a restore point', () => {
    const { save, problems } = play(afterSaving(wechat(), idle, progress()), idle);
    expect(save.data).toStrictEqual(progress());
    const code = exportCode(save);
    succeeded(save.reset());
    expect(save.data.gold).toStrictEqual(new Decimal(10));
    succeeded(save.restore(save.restorePoints()[0].id));
    expect(save.data).toStrictEqual(progress());

    const other = play(wechat(), idle).save;
    succeeded(importCode(other, code));
    expect(other.data).toStrictEqual(progress());
    expect(problems).toEqual([]);
  });

  it.each([
    ['a Decimal replaced', (data) => Object.assign(data, { gold: data.gold.times(2) })],
    ['a Decimal changed in place', (data) => data.gold.fromString('5e500')],
    ['a Decimal changed inside a Map', (data) => data.best.get('run').exponent++],
    ['a Map entry added', (data) => data.best.set(2, new Set([1]))],
    ['a Set added to', (data) => data.seen.add('b')],
    ['a Date moved', (data) => data.when.setTime(5)],
    ['a typed array written to', (data) => data.grid.set([7], 1)],
  ])('notices %s', (_, change) => {
    const rich = () => ({ ...progress(), seen: new Set(['a']), when: new Date(0), grid: new Uint8Array(3) });
    const launch = afterSaving(wechat(), idle, rich());
    const { save } = play(launch, idle);
    change(save.data);
    succeeded(save.flush());
    const expected = rich();
    change(expected);
    expect(play(launch.relaunch(), idle).save.data).toStrictEqual(expected);
  });

  it('writes nothing for a Decimal replaced by an equal one', () => {
    const launch = afterSaving(wechat(), idle, progress());
    const { save } = play(launch, idle);
    succeeded(save.flush());
    launch.mock.resetCalls();
    save.data.gold = save.data.gold.add(0);
    succeeded(save.flush());
    expect(launch.mock.calls.set).toBe(0);
  });

  it('keeps Decimals through a build that does not register them', () => {
    const older = defineSave({ name: 'idle', version: 1, defaults: () => ({ taps: 0 }) });
    const launch = afterSaving(afterSaving(wechat(), idle, progress()), older, { taps: 1 });
    expect(play(launch, idle).save.data).toStrictEqual({ ...progress(), taps: 1 });
  });

  it('stores an unregistered Decimal as JSON would, and says so once', () => {
    const plain = defineSave({ name: 'idle', version: 1, defaults: () => ({ gold: 0 }) });
    const launch = wechat();
    const { save, problems } = play(launch, plain);
    for (const text of ['1e400', '2e400']) {
      save.data.gold = new Decimal(text);
      succeeded(save.flush());
    }
    expect(problems).toMatchObject([{ reason: 'lossy_value', path: 'gold' }]);
    expect(play(launch.relaunch(), plain).save.data.gold).toBe('2e+400');
  });
});

describe.each([
  [
    'zod',
    z.object({
      gold: z.coerce.number().min(0),
      level: z.number().transform((level) => Math.min(level, 99)),
      settings: z.object({ music: z.boolean() }),
      when: z.date(),
      big: z.instanceof(Decimal),
    }),
  ],
  [
    'valibot',
    v.object({
      gold: v.pipe(v.unknown(), v.transform(Number), v.number(), v.minValue(0)),
      level: v.pipe(v.number(), v.toMaxValue(99)),
      settings: v.object({ music: v.boolean() }),
      when: v.date(),
      big: v.instance(Decimal),
    }),
  ],
])('parse, with %s', (_, parse) => {
  const defaults = () => ({
    gold: 0,
    level: 1,
    settings: { music: true },
    when: new Date(0),
    big: new Decimal(1),
  });
  const loose = defineSave({ name: 'checked', version: 1, defaults, types });
  const strict = defineSave({ ...loose, parse });

  it('tightens on every read, a code included', () => {
    const launch = afterSaving(wechat(), loose, { gold: '150', level: 500 });
    const code = exportCode(play(launch, loose).save);
    const { save } = play(launch.relaunch(), strict);
    expect(save.data).toStrictEqual({ ...defaults(), gold: 150, level: 99 });
    expect(previewCode(save, code).data).toStrictEqual(save.data);
  });

  it('hides the fields that it strips, at any depth, and keeps them stored', () => {
    let launch = afterSaving(wechat(), loose, { pets: ['cat'], settings: { music: true, voice: 'zh' } });
    expect(play(launch, strict).save.data).toStrictEqual(defaults());
    launch = afterSaving(launch.relaunch(), strict, { settings: { music: false } });
    expect(play(launch, loose).save.data).toMatchObject({
      pets: ['cat'],
      settings: { music: false, voice: 'zh' },
    });
  });

  it('refuses a bad code by its path, and changes nothing', () => {
    const code = exportCode(play(afterSaving(wechat(), loose, { settings: { music: 1 } }), loose).save);
    const launch = afterSaving(wechat(), strict, { gold: 5 });
    const { save } = play(launch, strict);
    const before = launch.stored();
    expect(importCode(save, code)).toMatchObject({
      reason: 'invalid',
      message: expect.stringContaining('settings.music'),
    });
    expect(save.data.gold).toBe(5);
    expect(launch.stored()).toEqual(before);
  });

  it('leaves a restore point that passes when the game stores what its schema refuses', () => {
    const launch = afterSaving(wechat(), strict, { gold: 500 });
    const { save } = play(launch, strict);
    for (let gold = -1; gold > -30; gold--) {
      save.data.gold = gold;
      save.flush();
    }
    const opened = failed(launch.relaunch().tryOpen(strict));
    expect(opened.reason).toBe('invalid');
    expect(succeeded(opened.restore(opened.restorePoints()[0].id)).save.data.gold).toBe(500);
  });
});
