import assert from 'node:assert/strict';
import { defineSave, exportCode, openSave } from '@savekit/core';
import { mockWx } from '@savekit/testing';
import { wechatHost } from '@savekit/wechat';
import { withoutStars } from '../save/older-build';
import { stepsOf } from './steps';

// Run in a process of its own: prints the outcome of one trial as JSON.

const longKey = 'k'.repeat(20_000);

function doubled(levels: number) {
  let value = { leaf: 1 };
  for (let level = 0; level < levels; level++) value = { left: value, right: value };
  return value;
}

const VALUES = {
  'a 64 MB typed array': () => new Uint8Array(64 << 20),
  'a 64 MB array of floats': () => new Float64Array(8 << 20).fill(0.1),
  'a long key 20,000 times': () => Array.from({ length: 20_000 }, () => ({ [longKey]: 1 })),
  'a long text 20,000 times': () => Array(20_000).fill(longKey),
  'a long key in 20,000 Maps': () => Array.from({ length: 20_000 }, () => new Map([[longKey, 1]])),
  'a list of a billion holes': () => Object.assign([], { length: 1e9 }),
  'one object in a billion places': () => doubled(30),
};

const definition = defineSave({ name: 'game', version: 1, defaults: () => ({ gold: 0, value: null }) });

function reasonOf(call): string {
  try {
    return call().reason ?? 'ok';
  } catch (error) {
    return error.reason ?? error.message;
  }
}

function open(wx = mockWx()) {
  const { save } = openSave(wechatHost(wx), definition, { autosaveMs: 0 });
  save.on('problem', () => {});
  return save;
}

/** What a flush and an export say of the value, and then a flush without it: in a new save and in a stored one. */
const oversized = (name: string) =>
  [false, true].map((isStored) => {
    const save = open();
    if (isStored) save.flush();
    save.data.value = VALUES[name]();
    const refusals = [reasonOf(() => save.flush()), reasonOf(() => exportCode(save))];
    save.data.value = 1;
    return [...refusals, reasonOf(() => save.flush())];
  });

function stepsToRefuse(shape: string, count: number): number {
  const wx = mockWx();
  const save = open(wx);
  const rows = Array.from({ length: count }, (_, id) => ({ id, v: 1 }));
  save.data.value = shape === 'a list' ? rows : Object.fromEntries(rows.map((row) => [`k${row.id}`, row]));
  wx.mock.fill({ leave: Math.round(JSON.stringify(save.data).length * 1.1) });
  assert(save.flush().ok);
  wx.mock.fill();
  for (const row of rows) row.v += 1000;
  return stepsOf(() => assert.equal(save.flush().reason, 'full'));
}

const NOTED = {
  shared: { make: (rows) => ({ rows, byId: new Map(rows.map((row) => [row.id, row])) }) },
  hidden: {
    make: (rows) => ({ rows: [], byId: new Map(rows.map((row) => [row.id, row])) }),
    strip: ({ rows, byId }) => ({
      rows,
      byId: new Map([...byId].map(([id, row]) => [id, withoutStars(row)])),
    }),
  },
  board: {
    make: (rows) => ({ rows: rows.fill(rows[0]) }),
    strip: ({ rows }) => ({ rows: rows.map(withoutStars) }),
  },
};

function stepsToOpenAndChange(shape: string, count: number): number {
  const { make, strip } = NOTED[shape];
  const wx = mockWx();
  const first = open(wx);
  first.data.value = make(Array.from({ length: count }, (_, id) => ({ id, stars: 5 })));
  assert(first.close().ok);
  const parse = strip && ((data) => ({ ...data, value: strip(data.value) }));
  return stepsOf(() => {
    const { save } = openSave(wechatHost(wx), { ...definition, parse }, { autosaveMs: 0 });
    save.data.value.rows.unshift({ id: -1 });
    assert(save.flush().ok);
  });
}

/** How many times more steps ten times the rows take. */
const tenfold = (measure, shape: string, fewRows: number): number =>
  measure(shape, 10 * fewRows) / measure(shape, fewRows);

const growth = (shape: string) => tenfold(stepsToRefuse, shape, 3000);
const notesGrowth = (shape: string) => tenfold(stepsToOpenAndChange, shape, 500);

const [, , name, input] = process.argv;
console.log(JSON.stringify({ oversized, growth, notesGrowth }[name](input)));
