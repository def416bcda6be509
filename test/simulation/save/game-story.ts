import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { browserHost } from '@savekit/browser';
import { exportCode, importCode, memoryHost, openSave, previewPoint, readCode } from '@savekit/core';
import { mockWindow, mockWx } from '@savekit/testing';
import { wechatHost } from '@savekit/wechat';
import { type Build, buildsOf, itemTable, type Model, newModel, readBy, shownBy } from './builds';
import { anyMove, copyHeroes } from './moves';
import type { Run } from './run';

// The fault model.
//
// A run is one player of a game that is written as people write games. It has some of these habits:
//   - it puts the objects of its item table into the data;
//   - it holds a hero from the launch on, and trains the hero through that reference;
//   - it keeps one hero in a list and in a field, or copies every hero as a reducer does;
//   - it still drops a relic, which `parse` takes away and refunds;
//   - two builds take turns, on this phone and on another: they differ in defaults, and the older
//     one's `parse` strips a field of each hero and clamps the level;
//   - its listeners throw;
//   - it opens the slot a second time, to look or to play on, and may never close the first handle;
//   - it delivers orders through `once`, the same order again and again, and a delivery may throw;
//   - its storage has room for only one to three saves.
// A step is a few moves, then a flush, hide, delivery, reset, import, download, restore or reload. The
// game may be killed at any host call of the step, or its writes may fail.
//
// Outside the model: a build that keeps a field which the other build has refunded, and the report of a
// lost restore point when the game is killed before it can be told. Also a record that is copied and then moved
// out of its list before savekit next looks at the data: it loses its hidden fields.

const STEPS = 14;
const HABITS = [
  'constants',
  'holding',
  'sharing',
  'copying',
  'relics',
  'builds',
  'throwing',
  'handles',
  'orders',
  'tight',
  'faults',
];
const TOTAL_BYTES = 200_000;
/** About what a save of this game takes beside its diary. */
const USUAL_CHARS = 1200;

export function gameStory({ dice, count, wrapHost }: Run) {
  const habits = Object.fromEntries(HABITS.map((habit) => [habit, dice.oneIn(2)]));
  const idField = dice.pick(['id', 'uid']);
  const builds = buildsOf(idField);
  const items = itemTable();
  const diaryChars = dice.pick([0, 1500, 5000]);
  const [createMock, createHost] = dice.pick([
    [mockWx, wechatHost],
    [mockWindow, browserHost],
  ] as const);
  let api = createMock({ limits: { totalBytes: TOTAL_BYTES } });
  if (habits.tight) {
    const room = ((diaryChars + USUAL_CHARS) * (100 + dice.below(200))) / 100;
    api.mock.entries.set('filler', 'x'.repeat(TOTAL_BYTES - room));
  }

  let lastUnique = 0;
  const unique = () => ++lastUnique;
  const anyBuild = (): Build => (habits.builds && dice.oneIn(2) ? 'older' : 'newer');
  let build = anyBuild();
  let model = newModel();
  /** Every state that was ever played or read. */
  const history: Model[] = [];
  /** The last confirmed state, and any in flight since. */
  let allowed = [model];
  const codes = [];
  let problems: string[] = [];
  /** The stamp of the progress that the latest replacement had to keep. */
  let owed = 0;
  let held: { hero; id: number } | undefined;
  let save = launch();

  function remember(): Model {
    history.push(structuredClone(model));
    return history.at(-1);
  }

  /** Finds the candidate that the data stands for, once the running build has read it. */
  function identify(data, candidates: Model[], promise: string): Model {
    const read = candidates
      .filter((each) => each.data.stamp === data.stamp)
      .map((each) => readBy(build, each));
    assert(read.length, `${promise}: it is another state`);
    return (
      read.find((each) => isDeepStrictEqual(data, shownBy(build, each))) ??
      expectShown(data, read.at(-1), promise)
    );
  }

  function expectShown(data, expected: Model, promise: string, by = build): Model {
    const shown = shownBy(by, expected);
    for (const field of Object.keys({ ...shown, ...data })) {
      assert.deepEqual(data[field], shown[field], `${promise}: ${field} is wrong`);
    }
    assert.equal(
      data.heroes.indexOf(data.leader),
      shown.heroes.indexOf(shown.leader),
      `${promise}: sharing is wrong`,
    );
    return expected;
  }

  function open() {
    const opened = openSave(wrapHost(createHost(api)), builds[build], { autosaveMs: 0 });
    assert(opened.ok, `the save did not open: ${opened.reason}`);
    for (const event of habits.throwing ? ['replaced', 'status', 'problem'] : []) {
      opened.save.on(event, () => {
        count('listener threw');
        throw new Error('a listener threw');
      });
    }
    opened.save.on('problem', ({ reason }) => problems.push(reason));
    return opened.save;
  }

  function launch() {
    problems = problems.filter((reason) => reason === 'point_lost');
    const opened = open();
    model = identify(opened.data, allowed, 'a launch');
    // What reading changed may be stored at any time, or never.
    allowed = [...allowed.filter(({ data }) => data.stamp === model.data.stamp), remember()];
    const hero = habits.holding && opened.data.heroes[0];
    held = hero ? { hero, id: hero[idField] } : undefined;
    return opened;
  }

  function relaunch() {
    api = api.mock.relaunch();
    build = anyBuild();
    save = launch();
  }

  function playOn({ data, addon }, target: Model, by: Build) {
    for (let moves = 1 + dice.below(4); moves > 0; moves--) {
      const move = anyMove({ dice, build: by, habits, idField, diaryChars, unique });
      move(data, items);
      move(target.data, itemTable());
      if (move === copyHeroes) addon.snapshot();
    }
    data.stamp = target.data.stamp = unique();
  }

  function play() {
    if (held && save.data.heroes.includes(held.hero)) {
      held.hero.xp++;
      model.data.heroes.find((hero) => hero[idField] === held.id).xp++;
      count('trained through a held reference');
    }
    playOn(save, model, build);
    if (!save.data.heroes.includes(held?.hero)) held = undefined;
    remember();
  }

  /** Another phone takes this one's code, plays a little, and makes a code of its own. */
  function playElsewhere() {
    const by = anyBuild();
    const other = openSave(memoryHost(), builds[by], { autosaveMs: 0 }).save;
    assert(importCode(other, exportCode(save)).ok, 'another phone refused the code');
    const theirs = expectShown(other.data, readBy(by, model), 'a code', by);
    if (!dice.oneIn(4)) playOn(other, theirs, by);
    history.push(theirs);
    codes.push({ code: exportCode(other), theirs });
  }

  /** Makes a call that stores one of `states`, perhaps under a fault. */
  function attempt(call, states: () => Model[]) {
    const isFaulty = habits.faults && dice.oneIn(3);
    const cancel =
      isFaulty && dice.oneIn(2)
        ? api.mock.failWrites({ skip: dice.below(4), times: 1 + dice.below(3) })
        : undefined;
    if (isFaulty && !cancel) api.mock.killAt(1 + dice.below(dice.pick([6, 40])));
    const result = call();
    cancel?.();
    if (!api.mock.dead) api.mock.killAt(Infinity);
    else if (habits.tight) owed = 0;
    count(result.ok ? 'stored' : result.reason);
    const isExpected =
      result.ok ||
      isFaulty ||
      result.reason === 'change_failed' ||
      (habits.tight && result.reason === 'full');
    assert(isExpected, `a healthy host gave ${result.reason}`);
    if (!result.ok) allowed = allowed.concat(states());
    return result;
  }

  function flush() {
    const result = attempt(save.flush, () => [remember()]);
    if (result.ok) allowed = [remember()];
    assert.equal(save.status.state, result.ok ? 'saved' : 'failing', 'the status is false');
  }

  function hide() {
    api.mock.hide();
    api.mock.show();
    const isStored = !habits.tight && !allowed.some(({ data }) => data.stamp === model.data.stamp);
    allowed = [...(isStored ? [] : allowed), remember()];
  }

  function deliver() {
    const order = `order ${dice.below(4)}`;
    const throws = dice.oneIn(4);
    const stamp = unique();
    const before = remember();
    let hasRun = false;
    const pay = (data) => Object.assign(data, { stamp, gold: data.gold + 600 });
    const call = () =>
      save.once(order, (data) => {
        hasRun = true;
        pay(data);
        if (!throws) return;
        data.heroes.shift();
        throw new Error('unknown product');
      });
    const result = attempt(call, () => [before]);
    const isNew = !model.orders.includes(order);
    assert(isNew || !hasRun, 'an order was paid twice');
    if (result.ok) assert.equal(result.applied, isNew, 'an order was confirmed and not paid');
    if (hasRun && !throws) {
      pay(model.data);
      model.orders.push(order);
    }
    count(isNew ? 'new order' : 'repeated order');
    allowed = [...(result.ok ? [] : allowed), remember()];
  }

  function anyReplacement() {
    const { code, theirs } = dice.pick(codes.length ? codes : [{}]);
    const point = dice.oneIn(4) && dice.pick([...save.restorePoints(), undefined]);
    if (point) {
      const preview = previewPoint(save, point.id);
      assert(preview.ok, `a listed point is ${preview.reason}`);
      return {
        call: (options) => save.restore(point.id, options),
        target: identify(preview.data, history, 'a point'),
      };
    }
    if (!code || dice.oneIn(5))
      return { call: (options) => save.reset(options), target: readBy(build, newModel()) };
    const download = (options) =>
      save.addon.commit({
        replace: {
          snapshot: readCode(code, builds[build]).snapshot,
          cause: 'cloud',
          keepAs: 'conflict',
          ...options,
        },
      });
    return {
      call: dice.pick([download, (options) => importCode(save, code, options)]),
      target: readBy(build, theirs),
    };
  }

  function replace() {
    const { call, target } = anyReplacement();
    const discard = dice.oneIn(6);
    const before = remember();
    const result = attempt(
      () => call({ discard }),
      () => [before, target],
    );
    if (!result.ok) {
      allowed.push(before);
      return;
    }
    model = structuredClone(target);
    allowed = [remember()];
    count('replaced');
    owed = discard || before.data.stamp === target.data.stamp ? 0 : before.data.stamp;
    problems = problems.filter((reason) => reason !== 'point_lost');
    assert(!owed || api.mock.dead || isKept(owed), 'replaced progress was not kept');
    checkHeldHero();
  }

  function reload() {
    assert(save.reload().ok, 'a reload failed');
    model = identify(save.data, allowed, 'a reload');
    allowed.push(remember());
    checkHeldHero();
  }

  const isKept = (stamp: number) =>
    save.restorePoints().some(({ id }) => previewPoint(save, id).data?.stamp === stamp);

  function checkHeldHero() {
    if (!held) return;
    assert.equal(held.hero[idField], held.id, 'a held record turned into another');
    if (save.data.heroes.includes(held.hero) || save.data.leader === held.hero) {
      const listed = save.data.heroes.find((hero) => hero[idField] === held.id);
      assert(
        !listed || listed === held.hero || isDeepStrictEqual(save.data.leader, held.hero),
        'a held record was swapped',
      );
      return;
    }
    assert(!save.data.heroes.some((hero) => hero[idField] === held.id), 'a held record was swapped');
    held.hero.xp++;
    held = undefined;
    if (api.mock.dead || !save.flush().ok) return;
    allowed = [remember()];
    assert(problems.includes('stale_reference'), 'a change to a record that was swapped out went unreported');
    count('stale reference');
  }

  function openAgain() {
    // With too little room, the first handle may hold play that cannot be stored.
    if (habits.tight && !save.flush().ok) return;
    const second = open();
    const read = expectShown(second.data, readBy(build, model), 'a second handle');
    allowed = [...allowed.filter(({ data }) => data.stamp === model.data.stamp), remember(), read];
    history.push(read);
    count('second handle');
    const use = dice.pick(['play on', 'play on', 'look', 'look and close']);
    if (use === 'play on') {
      save = second;
      model = structuredClone(read);
      held = undefined;
    } else if (use === 'look and close' && !('relic' in model.data)) second.close();
  }

  for (let step = 0; step < STEPS; step++) {
    if (!dice.oneIn(5)) play();
    if (dice.oneIn(4)) playElsewhere();
    dice.pick([
      flush,
      flush,
      hide,
      replace,
      replace,
      habits.orders ? deliver : flush,
      habits.handles ? openAgain : flush,
      dice.oneIn(3) ? reload : flush,
    ])();
    assert.deepEqual(items, itemTable(), "the game's constants were changed");
    expectShown(save.data, model, 'the running game');
    if (api.mock.dead) count('killed');
    if (api.mock.dead || dice.oneIn(4)) relaunch();
    if (owed && problems.includes('point_lost')) count('point lost');
    if (problems.includes('point_lost')) owed = 0;
    assert(!owed || isKept(owed), 'replaced progress was lost in silence');
  }
  // Whatever happened, the player can save again once there is room, and a newer build finds everything.
  api.mock.entries.delete('filler');
  play();
  assert(save.flush().ok, 'the game cannot save again');
  allowed = [remember()];
  habits.builds = false;
  relaunch();
}
