import assert from 'node:assert/strict';
import { browserHost } from '@savekit/browser';
import { defineSave, exportCode, importCode, openSave } from '@savekit/core';
import { douyinHost } from '@savekit/douyin';
import { mockTt, mockWindow, mockWx } from '@savekit/testing';
import { wechatHost } from '@savekit/wechat';
import { diskUnder } from './disk';
import type { Run } from './run';
import { anyValue, describeSharing, describeValue, edit, types } from './values';

// The fault model.
//
// A run is one player on one of the three hosts, reached through its real adapter, with a key limit
// small enough to cut the save into chunks. A step is a few random edits, then a flush, reset, import,
// restore or attachment, under at most one of these:
//   - a kill at the nth host call (a single host write happens whole or not at all);
//   - writes that throw, are dropped or are cut short, or reads, listings and removals that fail,
//     from the nth call on, a few times or for the whole step;
//   - on wx and tt, one to ten reads in a row that give '' for keys that are stored;
//   - storage filled by another program, with the host refusing loudly or dropping in silence.
// Between steps the game may relaunch, under a fault too; a stored key may be cut, altered or removed;
// a newer build may be installed; an older one may be run. After healthy steps the device may lose power,
// with any subset of its last 8 writes on disk.
//
// Outside the model: two keys damaged with no save between them, and a loss of power that undoes writes
// made under a fault, or the very first save: that cannot be told from the removal of both its copies.
// Power is lost only under the real hosts' key limit, since a head of a few hundred characters has no room for fallbacks.

const HOSTS = [
  [mockWx, wechatHost],
  [mockTt, douyinHost],
  [mockWindow, browserHost],
] as const;

const STEPS = 12;
const UNSYNCED_WRITES = 8;

const definitionOf = (version: number) =>
  defineSave({
    name: 'sim',
    version,
    defaults: () => ({ gold: 0, bag: { sword: 1, potions: [1, 2] }, log: [] }),
    migrations: Object.fromEntries(Array.from({ length: version - 1 }, (_, at) => [at + 2, (old) => old])),
    types,
  });

export function hostStory({ dice, count, wrapHost }: Run) {
  const [createMock, createHost] = dice.pick(HOSTS);
  const hasBlankReads = createMock !== mockWindow && dice.oneIn(2);
  const losesPower = dice.oneIn(3);
  const describeData = dice.oneIn(2) ? describeValue : (data) => describeValue(data) + describeSharing(data);
  const limits = {
    entryBytes: dice.pick(losesPower ? [1_000_000] : [2500, 9000, 1_000_000]),
    totalBytes: 1_000_000,
  };
  const device = { limits, unit: dice.pick(['utf8', 'utf16'] as const) };
  const open = (on, version: number) =>
    openSave(wrapHost({ ...createHost(on), limits }), definitionOf(version), { autosaveMs: 0 });

  const first = createMock(device);
  const disk = diskUnder(first.mock.entries);
  let api = disk.watch(first);
  let version = 1;
  let save = open(api, version).save;
  save.on('problem', () => {});
  let code = exportCode(save);

  const stateOf = (opened, data = describeData(opened.data)) => {
    const note = opened.addon.attachment('note');
    assert(note.ok, 'the attachment is unreadable');
    return `${note.text}|${data}`;
  };
  let note = null;
  /** The last confirmed state, and any in flight since. */
  let allowed = [stateOf(save)];
  /** What may come back instead when the last flush is lost. */
  let earlier = [];
  /** The last write had room and no fault, so everything is stored twice. */
  let redundant = false;
  let harmed = false;
  /** Every state that was written, with how many writes had been made when it was confirmed. */
  const written = [{ state: allowed[0], confirmedAt: 0 }];
  /** Nothing has been done under a fault since the disk was last settled. */
  let isCalm = false;

  const ownEntries = () => [...api.mock.entries].filter(([key]) => key.startsWith('savekit:'));

  function startFault() {
    const scope = { skip: dice.below(dice.pick([3, 12])), times: dice.pick([1, 2, 3, Infinity]) };
    const { mock } = api;
    const fill = () => mock.fill({ leave: dice.below(dice.pick([1, 300, 5000])), silent: dice.oneIn(2) });
    const kill = () => mock.killAt(1 + dice.below(dice.pick([6, 30, 90])));
    if (hasBlankReads && dice.oneIn(2)) {
      count('blank reads');
      mock.blankReads({ skip: dice.below(dice.pick([3, 12, 30])), times: 1 + dice.below(10) });
      return;
    }
    dice.pick([
      kill,
      kill,
      fill,
      () => {
        fill();
        kill();
      },
      () => mock.dropWrites(scope),
      () => mock.cutWrites(scope),
      () => mock.failWrites(scope),
      () => mock.failReads(scope),
      () => dice.pick([mock.failLists, mock.failRemoves, mock.dropRemoves])(scope),
    ])();
  }

  function restart() {
    api = disk.watch(api.mock.relaunch());
    api.mock.heal();
  }

  function relaunch(states = allowed) {
    restart();
    if (dice.oneIn(3)) {
      isCalm = false;
      const before = ownEntries();
      startFault();
      const shaken = open(api, version);
      if (shaken.ok) {
        assert(
          states.some((state) => state.endsWith(describeData(shaken.save.data))),
          `a fault changed the game\n${describeData(shaken.save.data)}\nis none of\n${states.join('\n')}`,
        );
      } else {
        assert.equal(shaken.reason, 'unavailable', `a fault at launch gave ${shaken.reason}`);
        assert.deepEqual(ownEntries(), before, 'a failed open wrote');
        count('open unavailable');
      }
      restart();
    }
    const opened = open(api, version);
    assert(opened.ok, `the save did not open: ${opened.reason}`);
    count(`opened ${opened.origin}`);
    save = opened.save;
    save.on('problem', () => {});
    assert(states.includes(stateOf(save)), `opened as ${stateOf(save)}, not one of\n${states.join('\n')}`);
    note = save.addon.attachment('note').text;
    earlier = earlier.concat(states);
    allowed = [stateOf(save)];
  }

  /** What a replacing call will leave in `data`, found by making the same call on a copy of the device. */
  function rehearse(call) {
    const { save: copy, reason } = open(
      createMock({ ...device, entries: Object.fromEntries(ownEntries()) }),
      version,
    );
    assert(copy, `the stored save is ${reason}`);
    copy.on('problem', () => {});
    return call(copy).ok ? describeData(copy.data) : undefined;
  }

  function write(faulty: boolean) {
    const present = describeData(save.data);
    const nextNote = dice.oneIn(6) ? dice.pick([null, 'n', '云'.repeat(dice.below(2000))]) : note;
    const point = dice.oneIn(8) && dice.pick([...save.restorePoints(), undefined]);
    const replace = point
      ? (on) => on.restore(point.id)
      : dice.oneIn(8) && dice.pick([(on) => on.reset(), (on) => importCode(on, code)]);
    const target = replace ? `${note}|${rehearse(replace)}` : `${nextNote}|${present}`;
    const inFlight = replace ? [`${note}|${present}`, target] : [target];
    const { rev } = save;

    if (faulty) startFault();
    const result = replace
      ? replace(save)
      : nextNote === note
        ? save.flush()
        : save.addon.commit({ attachments: { note: nextNote } });
    count(result.ok ? 'stored' : result.reason);

    if (result.ok) {
      if (!replace) note = nextNote;
      assert.equal(`${note}|${describeData(save.data)}`, target, 'the game does not hold what was stored');
      assert(allowed.includes(target) || save.rev > rev, 'a change was stored without a new rev');
      if (save.rev > rev) {
        earlier = allowed.concat(inFlight);
        redundant = !faulty;
      }
      allowed = [target];
    } else {
      // Only a restore point, which is kept once, may have been lost to earlier harm.
      assert(
        faulty || (harmed && point && result.reason === 'damaged'),
        `a healthy host gave ${result.reason}`,
      );
      assert.equal(describeData(save.data), present, 'a failed call changed the game');
      allowed = allowed.concat(inFlight);
      redundant = false;
    }
    for (const state of inFlight) {
      written.push({ state, confirmedAt: result.ok && state === target ? disk.writes.length : Infinity });
    }
    if (faulty || !result.ok) isCalm = false;
    else if (redundant && !isCalm) {
      disk.settle();
      isCalm = true;
    }
    if (api.mock.dead) {
      count('killed');
      relaunch();
    } else {
      api.mock.heal();
      api.mock.killAt(Infinity);
    }
  }

  function harm(entries, key: string) {
    const text = entries.get(key);
    const at = dice.below(text.length);
    const flipped = String.fromCharCode(text.charCodeAt(at) ^ (1 << dice.below(7)));
    if (dice.oneIn(3)) entries.delete(key);
    else entries.set(key, text.slice(0, at) + (dice.oneIn(2) ? '' : flipped + text.slice(at + 1)));
  }

  function harmEachKeyOfACopy() {
    for (const [key] of ownEntries()) {
      const copy = createMock({ ...device, entries: Object.fromEntries(ownEntries()) });
      harm(copy.mock.entries, key);
      const opened = open(copy, version);
      assert(opened.ok, `harm to ${key} gave ${opened.reason}`);
      assert(
        allowed.concat(earlier).includes(stateOf(opened.save)),
        `harm to ${key} cost more than one flush`,
      );
      count('key harmed');
    }
  }

  function losePower() {
    const end = disk.writes.length - dice.below(Math.min(disk.unsettled(), 11) + 1);
    const crashed = disk.afterCrash(end, UNSYNCED_WRITES, () => dice.oneIn(2));
    const oldest = written.findLastIndex(
      ({ confirmedAt }) => confirmedAt <= Math.max(0, end - UNSYNCED_WRITES),
    );
    api.mock.entries.clear();
    for (const [key, value] of Object.entries(crashed)) api.mock.entries.set(key, value);
    count('power lost');
    isCalm = redundant = false;
    harmed = true;
    relaunch(written.slice(oldest).map(({ state }) => state));
    written.push({ state: allowed[0], confirmedAt: disk.writes.length });
  }

  function runOlderBuild() {
    const before = ownEntries();
    assert.equal(open(api, version - 1).reason, 'future_version');
    assert.deepEqual(ownEntries(), before, "an older build changed a newer one's save");
    count('older build');
  }

  if (dice.oneIn(2)) for (const key of 'uvwxyz') save.data[key] = anyValue(dice, 4);
  for (let step = 0; step < STEPS; step++) {
    for (let edits = dice.below(5); edits > 0; edits--) edit(dice, save);
    if (dice.oneIn(8)) save.data.bulk = dice.pick(['岛', 'x']).repeat(dice.below(4000));
    if (dice.oneIn(10)) code = exportCode(save);
    write(dice.oneIn(losesPower ? 5 : 2));
    if (losesPower && isCalm && dice.oneIn(4)) losePower();
    if (dice.oneIn(6)) relaunch();
    if (!redundant) continue;
    if (version > 1 && dice.oneIn(2)) runOlderBuild();
    if (dice.oneIn(8)) harmEachKeyOfACopy();
    if (dice.oneIn(6)) {
      harm(api.mock.entries, dice.pick(ownEntries())[0]);
      harmed = true;
      isCalm = false;
      relaunch(allowed.concat(earlier));
      redundant = false;
    } else if (dice.oneIn(10)) {
      version++;
      isCalm = false;
      relaunch();
    }
  }
  // Whatever happened, the player can save again.
  save.data.gold = -1;
  write(false);
  relaunch();
}
