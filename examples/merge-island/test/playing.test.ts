import { exportCode, memoryHost, readCode } from '@savekit/core';
import { checkDevice, mockWx } from '@savekit/testing';
import { describe, expect, it, vi } from 'vitest';
import { REFILL_MS } from '../src/rules/energy';
import { WORDS } from '../src/words';
import { playOn, ruinSave, useFakeClock, wechatPhone, wxWith } from './phone';

const MINUTE_MS = 60_000;

useFakeClock();

const moveClock = (ms: number) => vi.setSystemTime(Date.now() + ms);

describe('energy', () => {
  const exhausted = () => wechatPhone(wxWith({ energy: 0, energyAt: Date.now() }));

  it('is announced in full after a long absence, and only once', async () => {
    const phone = exhausted();
    phone.launch().save.flush();
    moveClock(15 * MINUTE_MS);
    expect(await phone.launch().screen()).toMatch(/100\/100.*\+100 energy/);
    moveClock(MINUTE_MS);
    expect(await phone.launch().screen()).not.toContain('Welcome back');
  });

  it('counts only the time that the game was hidden', async () => {
    const phone = exhausted();
    const game = phone.launch();
    await vi.advanceTimersByTimeAsync(10 * REFILL_MS);
    phone.wx.mock.hide();
    moveClock(5 * REFILL_MS);
    phone.wx.mock.show();
    expect(await game.screen()).toMatch(/15\/100.*\+5 energy/);
    await vi.advanceTimersByTimeAsync(10 * REFILL_MS);
    phone.wx.mock.hide();
    expect(await phone.launch().screen()).not.toContain('Welcome back');
  });

  it.each(['open', 'closed'])(
    'stays and goes on refilling when the clock goes back with the game %s',
    async (state) => {
      const phone = exhausted();
      let game = phone.launch();
      await vi.advanceTimersByTimeAsync(20 * REFILL_MS);
      expect(await game.screen()).toContain(' 20/100');
      if (state === 'closed') phone.wx.mock.hide();
      moveClock(-60 * MINUTE_MS);
      if (state === 'closed') game = phone.launch();
      expect(await game.screen()).toContain(' 20/100');
      await vi.advanceTimersByTimeAsync(2 * REFILL_MS);
      expect(await game.screen()).toContain(' 22/100');
    },
  );
});

describe('replacing the island', () => {
  async function afterStartingOver() {
    const phone = wechatPhone(wxWith({ gold: 500, level: 4 }));
    const game = phone.launch();
    await game.tap('Save', 'Start over');
    expect(await game.screen()).toMatch(/Now Level 4 · 500 gold.*After Level 1 · 0 gold/);
    await game.tap('Start over');
    expect(await game.screen()).toContain('A new island');
    return { phone, game };
  }

  it('lists what each point holds, shows both islands, and says when it is done', async () => {
    const { game } = await afterStartingOver();
    await game.tap('Save', 'Restore points');
    expect(await game.screen()).toMatch(/Before starting over Level 4 · 500 gold.* 2026-01-1\d \d\d:/);
    await game.tap('Before starting over');
    expect(await game.screen()).toMatch(/Now Level 1 · 0 gold.*After Level 4 · 500 gold/);
    await game.tap('Cancel');
    expect(game.save.data.gold).toBe(0);
    await game.tap('Restore points', 'Before starting over', 'Restore');
    expect(await game.screen()).toMatch(/500 Saved.*Island restored/);
  });

  it('takes a double tap for one tap, wherever the second lands', async () => {
    const { game } = await afterStartingOver();
    await game.tap('Save');
    const place = await game.find('Restore points');
    game.tapAt(place);
    const list = await game.screen();
    game.tapAt(place);
    expect(list).toContain('Before starting over');
    expect(await game.screen()).toBe(list);
  });

  it('keeps the language through starting over, a restore and an import', async () => {
    const phone = wechatPhone(wxWith({ gold: 500 }));
    const game = phone.launch();
    game.clipboard.text = exportCode(game.save);
    await game.tap('Save', '中文', '重新开始', '重新开始');
    expect(await game.screen()).toContain('一座新的小岛');
    await game.tap('存档', '导入存档码', '导入');
    expect(await game.screen()).toMatch(/500 已保存.*小岛已导入/);
    await game.tap('存档', '还原点', '重新开始之前', '还原');
    expect(await phone.launch().screen()).toContain('500 已保存');
  });

  it('asks again when there is no room to keep the old island', async () => {
    const phone = wechatPhone();
    const game = phone.launch();
    await game.drag(11, 13);
    phone.wx.mock.fill();
    await game.tap('Save', 'Start over', 'Start over');
    expect(await game.screen()).toMatch(/gone for good.*Now Level 1 · 2 gold/);
    expect(game.save.data.gold).toBe(2);
    await game.tap('Replace it anyway');
    expect(phone.launch().save.data.gold).toBe(0);
  });

  it.each([
    ['its middle', (code: string) => code.slice(0, 40) + code.slice(60)],
    ['its end', (code: string) => code.slice(0, -30)],
  ])('blames a code that lost %s, and not the save', async (_, harm) => {
    const game = wechatPhone().launch();
    game.clipboard.text = harm(exportCode(game.save));
    await game.tap('Save', 'Import a code');
    expect(await game.screen()).toMatch(/Nothing was changed Part of the code is missing/);
  });
});

describe('two tabs', () => {
  function twoTabs() {
    const host = { ...memoryHost(), shared: true };
    return [playOn({ ...host, storageId: {} }), playOn({ ...host, storageId: {} })] as const;
  }

  it('lets an idle tab follow the one that is played', async () => {
    const [idle, played] = twoTabs();
    await played.drag(11, 13);
    await vi.advanceTimersByTimeAsync(2000);
    expect(await idle.screen()).toContain('100/100 2 Saved');
  });

  it('tells a stale tab so in words, and shows both islands before it loads the other', async () => {
    const [stale, newer] = twoTabs();
    await stale.screen();
    newer.save.data.gold = 70;
    newer.save.flush();
    stale.save.data.gold = 9;
    await vi.advanceTimersByTimeAsync(2000);
    expect(await stale.screen()).toMatch(/9 Not saved.*played in another tab/);
    await stale.tap('Plant');
    expect(stale.save.data.planted).toBe(0);
    expect(await stale.screen()).not.toMatch(/other_writer|Start over|Import/);
    await stale.tap('Load the latest save');
    expect(await stale.screen()).toMatch(/Now Level 1 · 9 gold.*After Level 1 · 70 gold/);
    await stale.tap('Load the latest save');
    expect(await stale.screen()).toContain('70 Saved');
    await stale.tap('Save', 'Restore points');
    expect(await stale.screen()).toContain('Before another tab saved Level 1 · 9 gold');
  });
});

describe("WeChat's clipboard", () => {
  /** Holds the call until the game has shown its question and passed on the answer, as WeChat documents. */
  function guardedClipboard() {
    const heard: string[] = [];
    let ask: (resolve: (result: { event: string }) => void) => void;
    const extras = {
      onNeedPrivacyAuthorization(listener: typeof ask) {
        ask = listener;
      },
      openPrivacyContract: () => heard.push('policy'),
      setClipboardData: ({ success, fail }: { success(): void; fail(): void }) =>
        ask(({ event }) => {
          heard.push(event);
          if (event === 'agree') success();
          if (event === 'disagree') fail();
        }),
    };
    return { heard, game: wechatPhone(mockWx(), { extras }).launch() };
  }

  it.each([
    ['Agree', 'agree', 'Copied to the clipboard'],
    ['Decline', 'disagree', 'The clipboard cannot be used'],
  ])('waits for consent: %s', async (label, event, outcome) => {
    const { heard, game } = guardedClipboard();
    await game.tap('Save', 'Export a code', 'Read the privacy policy', label);
    expect(heard).toEqual(['exposureAuthorization', 'policy', event]);
    expect(await game.screen()).toContain(outcome);
  });
});

describe('the device check', () => {
  it('reports in Chinese', async () => {
    const game = wechatPhone(mockWx(), { language: 'zh_CN' }).launch();
    await game.tap('存档', '设备检测', '复制报告');
    expect(await game.screen()).toMatch(/(\d+) 项检测，通过 \1 项.*剩余空间/);
    expect(game.clipboard.text).toMatch(/^(\d+) 项检测，通过 \1 项\n单个值上限/);
  });

  it('has a Chinese name for every check', () => {
    const names = checkDevice(memoryHost()).results.map(({ name }) => name);
    expect(names.length).toBeGreaterThan(10);
    expect(names.filter((name) => WORDS.zh.checkFailed(name).includes(name))).toEqual([]);
  });
});

describe('a save that does not open', () => {
  it('is rescued in the language that the player had chosen by the last restore point', async () => {
    const phone = wechatPhone(wxWith({ gold: 9 }));
    await phone.launch().tap('Save', '中文', '重新开始', '重新开始');
    ruinSave(phone.wx);
    expect(await phone.launch().screen()).toContain(WORDS.zh.rescueTitle);
  });

  it('can still be sent to support after the player has started over', async () => {
    const phone = wechatPhone(wxWith({ gold: 4321 }));
    phone.launch();
    ruinSave(phone.wx);
    const game = phone.launch();
    await game.tap('Start over', 'Start over', 'Save', 'Get a support code');
    await game.screen();
    expect(JSON.stringify(readCode(game.clipboard.text))).toContain('set_aside');
  });
});
