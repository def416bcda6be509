import { describe, expect, it } from 'vitest';
import { defineSave } from './define';
import { migrate, runMigrations, upgrade } from './migrate';
import { clamp, sortedUnique, wholeNumber } from './tighten';

const base = {
  name: 'island',
  version: 3,
  defaults: () => ({ gold: 0, level: 1, daily: { date: '', taskIds: [] } }),
  migrations: {
    2(old) {
      old.gold = wholeNumber(old.coins);
      delete old.coins;
      return old;
    },
    3: (old) => ({ ...old, level: Number(old.level) }),
  },
};
const island = defineSave(base);
const old = () => ({ version: 1, data: { coins: '7', level: '2', daily: { date: 'x' }, pets: ['cat'] } });

describe('defineSave', () => {
  it.each([
    [{ migrations: { 3: base.migrations[3] } }, /version 2/],
    [{ version: 4 }, /version 4/],
    [{ version: 2 }, /migration 3 is past version 2/],
    [{ version: 1.5 }, /whole number/],
    [{ name: '' }, /name/],
    [{ defaults: {} }, /defaults/],
  ])('throws on %o', (change, message) => {
    expect(() => defineSave({ ...base, ...change })).toThrow(message);
  });
});

describe('migrate', () => {
  it('runs the chain, adds defaults at any depth, and keeps unknown fields', () => {
    expect(migrate(island, old())).toEqual({
      ok: true,
      from: 1,
      steps: ['v1->v2', 'v2->v3'],
      data: { gold: 7, level: 2, daily: { date: 'x', taskIds: [] }, pets: ['cat'] },
    });
  });

  it('leaves its input alone, and changes nothing the second time', () => {
    const input = old();
    const { data } = migrate(island, input);
    expect(input).toEqual(old());
    expect(migrate(island, { version: 3, data })).toEqual({ ok: true, from: 3, steps: [], data });
  });

  it.each([
    [null, 'unversioned'],
    [{ data: {} }, 'unversioned'],
    [{ version: '1', data: {} }, 'unversioned'],
    [{ version: 0, data: {} }, 'unversioned'],
    [{ version: 2.5, data: {} }, 'unversioned'],
    [{ version: 4, data: {} }, 'future_version'],
    [{ version: 1, data: { coins: 'lots' } }, 'migration_failed'],
    [{ version: 3, data: [] }, 'invalid'],
    [{ version: 3 }, 'invalid'],
  ])('refuses %j as %s', (input, reason) => {
    expect(migrate(island, input)).toMatchObject({ ok: false, reason });
  });

  it('names the step that failed, and why', () => {
    expect(migrate(island, { version: 1, data: { coins: 'lots' } }).message).toBe(
      'v1->v2: "lots" is not a number',
    );
  });

  it.each([() => undefined, async (data) => data])('does not take %s for an empty save', (step) => {
    for (const version of [2, 3]) {
      const broken = defineSave({ ...base, migrations: { ...base.migrations, [version]: step } });
      expect(migrate(broken, old()).reason).toBe('migration_failed');
    }
  });

  it('takes version 0 when a migration produces version 1', () => {
    const fromZero = defineSave({ ...base, migrations: { ...base.migrations, 1: () => old().data } });
    expect(migrate(fromZero, { version: 0, data: {} }).steps).toEqual(['v0->v1', 'v1->v2', 'v2->v3']);
  });

  it('never hands out the objects of a shared defaults constant', () => {
    const shared = { bag: { sword: 1 } };
    const { data } = migrate(defineSave({ name: 'a', version: 1, defaults: () => shared }), {
      version: 1,
      data: {},
    });
    delete data.bag.sword;
    expect(shared).toEqual({ bag: { sword: 1 } });
  });

  it('refuses what parse throws on, and a parse that is not synchronous', () => {
    const refusing = ({ gold }) => ({ gold: wholeNumber(gold) });
    const input = { version: 3, data: { gold: 'x' } };
    expect(migrate({ ...base, parse: refusing }, input)).toMatchObject({ reason: 'invalid' });
    const later = { '~standard': { validate: async (value) => ({ value }) } };
    expect(migrate({ ...base, parse: later }, input).message).toMatch(/synchronously/);
  });
});

describe('upgrade and runMigrations', () => {
  it('give hidden fields and deleted defaults in the snapshot', () => {
    const strict = { ...base, parse: ({ gold, daily }) => ({ gold, daily }) };
    const { data, snapshot } = upgrade(strict, { ...old(), deleted: [['daily', 'taskIds']] });
    expect(data).toEqual({ gold: 7, daily: { date: 'x' } });
    expect(snapshot).toEqual({
      version: 3,
      data: { gold: 7, level: 2, daily: { date: 'x' }, pets: ['cat'] },
      deleted: [['daily', 'taskIds']],
      hidden: [['level'], ['pets']],
      shapes: [expect.any(String)],
    });
  });

  it('stop before defaults', () => {
    expect(runMigrations(island, old()).data.daily).toEqual({ date: 'x' });
  });
});

describe('tightening', () => {
  it.each([
    [3.9, 3],
    [' 12 ', 12],
    ['1e3', 1000],
    [-0, 0],
    [null, 5],
    [undefined, 5],
  ])('wholeNumber(%o) is %d', (value, expected) => {
    expect(wholeNumber(value, 5)).toBe(expected);
  });

  it.each(['', 'lots', '1,000', '0x10', true, [], Number.NaN, Infinity])(
    'wholeNumber(%o) throws',
    (value) => {
      expect(() => wholeNumber(value, 5)).toThrow(/not a number/);
    },
  );

  it('clamps and sorts', () => {
    expect([-1, 5, 140].map((value) => clamp(value, 0, 100))).toEqual([0, 5, 100]);
    expect(sortedUnique([10, 2, 10, 5])).toEqual([2, 5, 10]);
  });
});
