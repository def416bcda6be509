import assert from 'node:assert/strict';
import { browserHost } from '@savekit/browser';
import { defineSave, openSave, previewPoint } from '@savekit/core';
import { mockWindow } from '@savekit/testing';
import type { Run } from './run';
import { browserWithLateWrites } from './tabs';

// The fault model.
//
// A run is one player in up to three tabs of one browser. A tab sees its own writes at once and other tabs'
// writes late, in order, any number at a time. In a step one tab plays, flushes a small change, a new base
// or an attachment, takes in some writes, is hidden or shown, reloads its save, or is closed with no warning;
// or another tab is opened.
//
// After every step the browser's storage must open at a state that some tab flushed. At the end all writes
// arrive. Every flush that said ok in a tab that is still open must then be in the save or in a restore point.
//
// Outside the model: a flush that lost a race in a tab that was closed before the winner's writes reached it.

const STEPS = 18;
const MOST_TABS = 3;

const definition = defineSave({
  name: 'sim',
  version: 1,
  defaults: () => ({ moves: [] as number[], diary: '' }),
});

export function tabStory({ dice, count, wrapHost }: Run) {
  const browser = browserWithLateWrites();
  const diaryChars = dice.pick([50, 2500]);
  /** How seldom a tab has caught up before it acts. */
  const lateness = dice.pick([1, 2, 6]);
  const flushed = new Set([JSON.stringify(definition.defaults())]);
  let tabs = [];
  let lastMove = 0;

  function openTab() {
    const tab = browser.openTab();
    const opened = openSave(wrapHost(browserHost(tab.window)), definition, { autosaveMs: 0 });
    assert(opened.ok, `a new tab did not open the save: ${opened.reason}`);
    opened.save.on('problem', () => {});
    tabs.push({ ...tab, save: opened.save, confirmed: [], isHidden: false });
  }

  function stored() {
    const opened = openSave(browserHost(mockWindow({ entries: browser.stored() })), definition, {
      autosaveMs: 0,
    });
    assert(opened.ok, `racing tabs left a save that is ${opened.reason}`);
    assert(flushed.has(JSON.stringify(opened.save.data)), 'racing tabs left a state that no tab flushed');
    assert(opened.save.addon.attachment('note').ok, 'racing tabs left an attachment that cannot be read');
    return opened.save;
  }

  function play({ save }) {
    save.data.moves.push(++lastMove);
    if (dice.oneIn(3)) save.data.diary = `${lastMove} `.repeat(diaryChars / 2);
    flushed.add(JSON.stringify(save.data));
  }

  function store(tab) {
    play(tab);
    const { moves } = structuredClone(tab.save.data);
    const attachments = dice.oneIn(6) && { note: `${lastMove} `.repeat(dice.pick([5, 600])) };
    const result = attachments ? tab.save.addon.commit({ attachments }) : tab.save.flush();
    count(result.ok ? 'stored' : result.reason);
    assert(result.ok || result.reason === 'other_writer', `a healthy tab gave ${result.reason}`);
    if (!result.ok) return;
    tab.confirmed.push(moves.at(-1));
    if (tab.behind() && tabs.some((other) => other !== tab && other.behind())) count('flushed in a race');
  }

  function toggle(tab) {
    tab.isHidden = !tab.isHidden;
    if (tab.isHidden) tab.mock.hide();
    else tab.mock.show();
  }

  function close(tab) {
    if (tabs.length > 1) tabs = tabs.filter((other) => other !== tab);
  }

  function deliverAll() {
    for (let round = 0; tabs.some((tab) => tab.behind()); round++) {
      assert(round < 10, 'the tabs never stop writing');
      for (const tab of tabs) tab.receive();
    }
  }

  // A first day of play, so that today's restore point does not hold the base that the tabs race over.
  openTab();
  for (let flushes = dice.below(5); flushes > 0; flushes--) store(tabs[0]);
  deliverAll();
  openTab();

  for (let step = 0; step < STEPS; step++) {
    const tab = dice.pick(tabs);
    if (dice.oneIn(lateness)) tab.receive();
    if (tab.save.status.state === 'stale') {
      count('stale');
      // It may fail while the winner's writes are still on their way.
      if (dice.oneIn(2)) tab.save.reload();
    } else if (dice.oneIn(12)) dice.pick([close, () => tabs.length < MOST_TABS && openTab()])(tab);
    else dice.pick([store, store, store, play, toggle, () => tab.receive(dice.below(tab.behind() + 1))])(tab);
    stored();
  }

  deliverAll();
  for (const tab of tabs) {
    if (tab.isHidden) toggle(tab);
    tab.save.flush();
    deliverAll();
  }
  const save = stored();
  const kept = [save.data, ...save.restorePoints().map(({ id }) => previewPoint(save, id).data)];
  const keptMoves = new Set(kept.flatMap((data) => data?.moves ?? []));
  for (const tab of tabs) {
    for (const move of tab.confirmed)
      assert(keptMoves.has(move), 'a flush that said ok is in no save and no point');
    if (tab.save.status.state !== 'stale')
      assert.deepEqual(tab.save.data, save.data, 'a tab is behind and was not told');
  }
  // Whatever happened, each tab can play on.
  for (const tab of tabs) {
    if (tab.save.status.state === 'stale') assert(tab.save.reload().ok, 'a stale tab cannot resume');
    play(tab);
    assert(tab.save.flush().ok, 'a tab cannot save again');
    deliverAll();
    assert.deepEqual(stored().data, tab.save.data, 'the last flush is not the save');
  }
}
