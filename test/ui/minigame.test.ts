import { cloudRescue, memoryBackend, syncSave } from '@savekit/cloud';
import { exportCode, openSave, readCode, withCipher } from '@savekit/core';
import { douyinHost } from '@savekit/douyin';
import { mockDialogs, mockTt, mockWx } from '@savekit/testing';
import { askWhichSave, minigameDialogs, openWithRescue } from '@savekit/ui';
import { wechatHost } from '@savekit/wechat';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { wordsFor } from '../../packages/ui/src/words';
import { damageHeads, island, playLevels } from './damaged';

const describeLevel = ({ level }) => `Lv${level}`;

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('has mocks that refuse what the hosts refuse', async () => {
  const wx = mockWx();
  const player = mockDialogs(wx);
  wx.showModal({ confirmText: '最多四个字' });
  wx.showModal({ cancelText: 'Later' });
  wx.showActionSheet({ itemList: Array(7).fill('a') });
  expect([player.refused.length, player.shown]).toEqual([3, []]);
});

describe.each([
  ['wx in Chinese', mockWx, wechatHost, 'zh_CN'],
  ['tt in English', mockTt, douyinHost, 'en'],
])('%s', (_, mockApi, hostOf, language) => {
  const words = wordsFor(language);

  function phone({ levels = [30, 40], harm = (api) => damageHeads(api.mock.entries), stored = island } = {}) {
    const before = mockApi();
    playLevels(hostOf(before), levels, stored);
    const api = before.mock.relaunch();
    harm(api);
    const player = Object.assign(mockDialogs(api), { language });
    const confirm = async () => player.tap((await player.see()).buttons[0]);
    return {
      api,
      player,
      confirm,
      open: (options, host = hostOf(api)) =>
        openWithRescue(host, island, { autosaveMs: 0, describe: describeLevel, ...options }),
      /** Goes from the explanation to the list of choices, and taps one. */
      choose: async (label) => (await confirm()) && player.tap(label),
      relaunched: () => openSave(hostOf(api.mock.relaunch()), island, { autosaveMs: 0 }).save.data,
    };
  }

  function codeOf(data) {
    const { save } = openSave(hostOf(mockApi()), island, { autosaveMs: 0 });
    Object.assign(save.data, data);
    return exportCode(save);
  }

  async function cloudAt(level) {
    const options = { backend: memoryBackend(), account: 'ann', everyMs: 0 };
    const { save } = openSave(hostOf(mockApi()), island, { autosaveMs: 0 });
    save.data.level = level;
    await syncSave(save, options).now();
    return options;
  }

  it('shows nothing for a save that opens', async () => {
    const { open, player } = phone({ harm() {} });
    expect([(await open()).save.data.level, player.shown]).toEqual([40, []]);
  });

  it('only tries again while storage is unavailable', async () => {
    const { open, api, player, choose, confirm } = phone({ harm: (denied) => denied.mock.deny() });
    const onFailure = vi.fn();
    const opening = open({ onFailure });
    expect((await choose(words.tryAgain)).buttons).toEqual([words.tryAgain, words.supportCode]);
    expect((await confirm()).text).toContain(words.stillFailing);
    api.mock.heal();
    await player.tap(words.tryAgain);
    expect([(await opening).save.data.level, onFailure.mock.calls.length]).toEqual([40, 1]);
  });

  it("offers an update for a newer build's save, and nothing that would replace it", async () => {
    const stored = { ...island, version: 2, migrations: { 2: (data) => data } };
    const { open, player, choose, confirm } = phone({ stored, harm() {} });
    open();
    expect((await choose(words.update)).buttons).toEqual([words.tryAgain, words.update, words.supportCode]);
    expect((await confirm()).text).toBe(words.updateByHand);
    player.hasUpdate = true;
    await choose(words.update);
    await vi.waitFor(() => expect(player.restarts).toBe(1));
  });

  it('offers nothing that would replace a save under another key', async () => {
    const reverse = (text) => text.split('').reverse().join('');
    const harm = (api) => playLevels(withCipher(hostOf(api), { encode: reverse, decode: reverse }), [50]);
    const { open, api, player, confirm } = phone({ harm });
    open({}, withCipher(hostOf(api), { encode: btoa, decode: atob }));
    expect((await confirm()).text).toContain(words.wrongKey);
    expect((await player.see()).buttons).not.toContain(words.startOver);
  });

  it('previews restore points, on as many sheets as they need', async () => {
    const { open, player, choose, confirm, relaunched } = phone({
      levels: [11, 12, 13, 14, 15, 16, 17, 18, 19],
    });
    const opening = open();
    await choose(words.restorePoint);
    expect((await choose(words.more)).buttons[0]).toMatch(/^Lv\d+ · \d{4}-\d\d-\d\d \d\d:\d\d$/);
    await player.tap(/^Lv13 /);
    expect((await confirm()).text).toContain('Lv13');
    expect([(await opening).save.data.level, relaunched().level, player.refused]).toEqual([13, 13, []]);
  });

  it('explains a cut code, and takes a whole one from the clipboard', async () => {
    const { open, player, choose, confirm, relaunched } = phone();
    const opening = open();
    const code = codeOf({ level: 50 });
    for (const [clipboard, answer] of [
      [code.slice(0, 40), words.codeCut],
      [`给你：${code}`, 'Lv50'],
    ]) {
      player.clipboard = clipboard;
      await choose(words.enterCode);
      await confirm();
      expect((await confirm()).text).toContain(answer);
    }
    expect([(await opening).save.data.level, relaunched().level]).toEqual([50, 50]);
  });

  it('falls back on a text box when the clipboard is refused', async () => {
    const { open, player, choose, confirm } = phone();
    player.clipboard = null;
    open();
    await choose(words.supportCode);
    expect(readCode((await confirm()).text)).toMatchObject({ kind: 'support' });
    await choose(words.enterCode);
    await confirm();
    expect(await player.tap(words.next, 'hello')).toMatchObject({ editable: true });
    expect((await player.see()).text).toBe(words.notACode);
  });

  it('offers the choices one by one on a host with no action sheet', async () => {
    const { open, api, player, confirm } = phone({ levels: [30, 40] });
    api.showActionSheet = undefined;
    const opening = open();
    await confirm();
    await player.tap((await player.see()).buttons[1]);
    expect((await confirm()).text).toContain(words.restorePoint);
    await confirm();
    expect([(await opening).save.data.level, player.refused]).toEqual([30, []]);
  });

  it('changes nothing until the player confirms', async () => {
    const { open, api, player, choose, confirm } = phone();
    const before = new Map(api.mock.entries);
    const opening = open();
    await player.dismiss();
    await confirm();
    await player.dismiss();
    await choose(words.supportCode);
    await confirm();
    await choose(words.startOver);
    await player.tap(words.back);
    await choose(words.startOver);
    expect([api.mock.entries, readCode(player.clipboard).failure.reason]).toEqual([before, 'damaged']);
    await confirm();
    expect(await opening).toMatchObject({ origin: 'new', save: { data: { level: 1 } } });
  });

  it('asks again before it erases a save that there is no room to keep', async () => {
    const harm = (api) => {
      for (const key of [...api.mock.entries.keys()]) api.mock.entries.delete(key);
      for (const head of ['h0', 'h1'])
        api.mock.entries.set(`savekit:island:default:${head}`, head.repeat(2000));
      api.mock.fill();
    };
    const { open, choose, confirm } = phone({ harm });
    const opening = open();
    await choose(words.startOver);
    await confirm();
    expect((await confirm()).title).toBe(words.fullTitle);
    expect((await opening).ok).toBe(true);
  });

  it("previews the cloud's save, takes it, and is then in step", async () => {
    const options = await cloudAt(80);
    const { open, choose, confirm, relaunched } = phone();
    const opening = open({ cloud: cloudRescue(options) });
    await choose(words.cloudSave);
    expect((await confirm()).text).toContain('Lv80');
    const { save } = await opening;
    expect([save.data.level, await syncSave(save, options).now()]).toEqual([
      80,
      { ok: true, outcome: 'unchanged' },
    ]);
    expect(relaunched().level).toBe(80);
  });

  it.each([
    ['noCloudSave', async () => null],
    ['cloudUnreachable', () => Promise.reject(new Error('offline'))],
    ['cloudUnreadable', async () => ({ tag: 'a', text: 'junk' })],
  ])('says %s, and changes nothing', async (word, pull) => {
    const { open, api, choose, confirm } = phone();
    const before = new Map(api.mock.entries);
    open({ cloud: cloudRescue({ backend: { pull }, account: 'ann' }) });
    await choose(words.cloudSave);
    expect([(await confirm()).text, api.mock.entries]).toEqual([words[word], before]);
  });

  it("does not bring the cloud's save back unasked after starting over", async () => {
    const options = await cloudAt(80);
    const { open, choose, confirm } = phone();
    const opening = open({ cloud: cloudRescue(options) });
    await choose(words.startOver);
    await confirm();
    const { save } = await opening;
    await syncSave(save, options).now();
    expect(save.data.level).toBe(1);
  });

  it('settles a conflict only when the player has picked and confirmed', async () => {
    const options = await cloudAt(80);
    const { open, api, player, choose, confirm } = phone({ harm() {} });
    vi.stubGlobal(mockApi === mockWx ? 'wx' : 'tt', api);
    const { save } = await open();
    const sync = syncSave(save, { ...options, onConflict: askWhichSave() });
    const putOff = sync.now();
    const { text, buttons } = await player.see();
    expect(text).toMatch(/ · \d{4}.*\nlevel 40\n\n.* · \d{4}.*\nlevel 80/);
    await player.tap(buttons[1]);
    expect([(await putOff).reason, save.data.level]).toEqual(['conflict', 40]);

    const settled = sync.now();
    await choose(words.keepThisDevice);
    await player.tap(words.back);
    await choose(words.keepCloud);
    await confirm();
    expect([(await settled).ok, save.data.level, player.refused]).toEqual([true, 80, []]);
  });

  it("fits a game's long labels, survives its describe, and shows one question at a time", async () => {
    const { api, player } = phone();
    const ask = askWhichSave({
      dialogs: minigameDialogs(api),
      words: { next: 'Choose one', back: 'Never mind' },
      describe: (data) => data.missing.level,
    });
    const answers = [1, 2].map((gold) =>
      ask({ local: { gold }, cloud: { gold: 9 }, localSavedAt: 0, cloudSavedAt: 0 }),
    );
    expect([(await player.dismiss()).text, (await player.dismiss()).text]).toEqual([
      expect.stringContaining('gold 1'),
      expect.stringContaining('gold 2'),
    ]);
    expect([await Promise.all(answers), player.refused]).toEqual([[undefined, undefined], []]);
  });
});

it('rejects with the failed open where no dialog can be shown', async () => {
  vi.useFakeTimers();
  const wx = mockWx();
  wx.mock.deny();
  const outcome = openWithRescue(wechatHost(wx), island).catch((error) => error);
  await vi.runAllTimersAsync();
  expect(await outcome).toMatchObject({
    message: expect.stringContaining('`dialogs` option'),
    failed: { reason: 'unavailable' },
  });
});
