import { readFileSync, writeFileSync } from 'node:fs';
import { memoryBackend, syncSave } from '@savekit/cloud';
import { defineSave, exportCode, importCode, memoryHost, openSave, supportCode } from '@savekit/core';
import { describe, expect, it } from 'vitest';
import { runJson, workspace } from '../fixtures/workspace';
import { inspect } from '../inspect/inspection';
import { migrationReport } from '../migrate/report';
import { pack } from '../pack';

class Hero {
  level = 1;
  power() {
    return this.level * 10;
  }
}

const game = defineSave({
  name: 'g',
  version: 1,
  defaults: () => ({
    gold: 0,
    hero: new Hero(),
    pets: [],
    bag: { sword: 1 },
    quests: { open: 3 },
    best: null,
  }),
  types: { Hero },
  parse: ({ retired, ...data }) => ({ ...data, gold: data.gold + (retired ? 100 : 0) }),
});

const open = (host = memoryHost()) => openSave(host, game, { autosaveMs: 0 }).save;
const pay = (save) =>
  save.once('order:7', (data) => {
    data.gold += 600;
    data.pets.push(new Hero());
  });

/** Has a paid order, a refund that parse has given, a deleted default, and one hero in two places. */
function playedSave() {
  const host = memoryHost();
  const first = open(host);
  Object.assign(first.data, { retired: true, bag: {}, best: first.data.hero });
  first.data.hero.level = 5;
  first.close();
  const save = open(host);
  pay(save);
  return save;
}

async function cloudCopy(save) {
  const backend = memoryBackend();
  await syncSave(save, { backend, account: 'player', everyMs: 0 }).now();
  return (await backend.pull()).text;
}

const dump = ({ addon: { host } }) =>
  Object.fromEntries(host.kv.keys().map((key) => [key, host.kv.get(key)]));

describe.each([
  ['an export code', exportCode],
  ['a support code', supportCode],
  ['a cloud copy', cloudCopy],
  ['a storage dump', dump],
])('%s', (_, textOf) => {
  it.each(['as it is', 'after an edit'])('keeps its notes and classes when it is packed %s', async (how) => {
    const path = workspace({ 'in.txt': await textOf(playedSave()) });
    expect(inspect(path('in.txt'), { out: path('edit.json') }).save.once).toEqual(['order:7']);
    const file = JSON.parse(readFileSync(path('edit.json'), 'utf8'));
    file.data.gold += 1;
    delete file.data.quests;
    writeFileSync(path('edit.json'), JSON.stringify(file));

    const save = open();
    const isEdited = how === 'after an edit';
    expect(importCode(save, pack(game, path(isEdited ? 'edit.json' : 'in.txt'), {}).code).ok).toBe(true);
    expect(pay(save)).toMatchObject({ ok: true, applied: false });
    const { gold, bag, quests, hero, best, pets } = save.data;
    expect({ gold, bag, quests }).toEqual({ gold: isEdited ? 701 : 700, bag: {}, quests: { open: 3 } });
    expect([hero.power(), pets[0].power(), best === hero]).toEqual([50, 10, true]);
  });

  it('passes migrate with the build that wrote it', async () => {
    const { files } = migrationReport(game, [workspace({ 'in.txt': await textOf(playedSave()) })()]);
    expect(files).toMatchObject([{ ok: true, idempotent: true, lost: [], vanished: [] }]);
  });
});

it('names a value that is lost or renamed inside a class', () => {
  const path = workspace({ 'in.txt': exportCode(playedSave()) });
  const dropLevel = (old) => ({ ...old, best: null, hero: new Hero() });
  const dropping = defineSave({ ...game, version: 2, migrations: { 2: dropLevel } });
  expect(migrationReport(dropping, [path()]).files[0].lost).toEqual(['hero.level', 'best.level']);

  class Renamed {
    rank = 1;
  }
  const defaults = () => ({ ...game.defaults(), hero: new Renamed() });
  const renaming = defineSave({ ...game, defaults, types: { Hero: Renamed } });
  expect(migrationReport(renaming, [path()]).files[0].vanished).toEqual(['hero.level']);
});

it('refuses notes that an edit has broken', async () => {
  const file = {
    format: 'savekit-editable-1',
    name: 'g',
    version: 1,
    data: {},
    notes: { once: ['order:7'] },
  };
  const result = await runJson('inspect', workspace({ 'a.json': file })('a.json'));
  expect(result).toMatchObject({ exitCode: 2, message: expect.stringContaining('"notes" was changed') });
});

it('sees that a recorded list of records has another order', () => {
  const path = workspace({ 'a.json': { version: 1, pets: [{ id: 1 }, { id: 2 }] } });
  const stepping = (step) =>
    defineSave({ name: 'g', version: 2, defaults: () => ({}), migrations: { 2: step } });
  migrationReport(
    stepping((old) => old),
    [path()],
    { record: true },
  );
  const reversing = stepping(({ pets }) => ({ pets: pets.reverse() }));
  expect(migrationReport(reversing, [path()]).files[0].differences).toEqual(['pets']);
});
