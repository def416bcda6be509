import { deleteSlot, listSlots, memoryHost } from '@savekit/core';
import { expect, it } from 'vitest';
import { game, openOn, records, store } from './game';

const NAMES = ['', 'a', 'a:h0', 'a:', 'a\\u003a', 'b.1', '岛🏠', '\ud800', '\0', '__proto__'];

it('keeps slots and games of any name apart', () => {
  const host = memoryHost();
  store(openOn(host, game({ name: 'game:a' })).save, { gold: -1 });
  for (const [gold, slot] of NAMES.entries())
    store(openOn(host, game(), { slot }).save, { gold, items: records(50) });
  expect(listSlots(host, game())).toEqual(NAMES.toSorted());
  expect(deleteSlot(host, game(), 'a')).toEqual({ ok: true });
  expect(listSlots(host, game())).toEqual(NAMES.filter((slot) => slot !== 'a').sort());
  const golds = NAMES.map((slot) => openOn(host, game(), { slot }).save.data.gold);
  expect(golds).toEqual([0, 0, 2, 3, 4, 5, 6, 7, 8, 9]);
  for (const key of host.kv.keys()) expect(key.isWellFormed() && !key.includes('\0')).toBe(true);
});

it('leaves only a marker, which stops both adoption and a save that is still open', () => {
  const host = memoryHost();
  const adopting = game({ adopt: () => ({ version: 1, data: { gold: 5, items: records(50) } }) });
  const { save, origin } = openOn(host, adopting);
  store(save, { gold: 6 });
  deleteSlot(host, adopting, 'default');
  expect([origin, host.kv.keys().length]).toEqual(['adopted', 2]);
  expect(store(save, { gold: 7 }).reason).toBe('other_writer');
  const again = openOn(host, adopting);
  expect([again.origin, again.save.data.gold, again.save.flush().ok]).toEqual(['new', 0, true]);
  expect(again.save.addon.lineage()).toEqual({ cause: 'new', rev: again.save.rev, id: '', changed: false });
  expect(listSlots(host, adopting)).toEqual(['default']);
});

it("lists a damaged slot, and will not delete a newer build's", () => {
  const host = memoryHost();
  store(openOn(host, game({ version: 2, migrations: { 2: (old) => old } })).save, { gold: 1 });
  expect(deleteSlot(host, game(), 'default')).toMatchObject({ ok: false, reason: 'future_version' });
  for (const key of host.kv.keys()) host.kv.set(key, 'damaged');
  expect(listSlots(host, game())).toEqual(['default']);
});

it('adopts into other slots only when adopt asks which', () => {
  const originIn = (adopt) => openOn(memoryHost(), game({ adopt }), { slot: '2' }).origin;
  expect(originIn((_old) => ({ version: 1, data: {} }))).toBe('new');
  expect(originIn((_old, slot) => ({ version: 1, data: { slot } }))).toBe('adopted');
});

it('names a game from its first change on, across launches', () => {
  const host = memoryHost();
  const ids = [1, 2].map((gold) => {
    const { save } = openOn(host);
    store(save, { gold });
    return save.addon.lineage().id;
  });
  expect(ids).toEqual([expect.stringMatching(/^[0-9a-f]{8}$/), ids[0]]);
});
