import type { CodeReason, FlushReason, OpenReason, RestorePointCause } from '@savekit/core';
import type { Refusal } from './rules/moves';
import type { Language } from './rules/state';

type TrialReason = CodeReason | OpenReason | FlushReason;

const en = {
  level: 'LV',
  plant: 'Plant',
  map: 'Map',
  save: 'Save',
  wanted: 'Wanted',
  deliver: 'Deliver',
  hint: 'Drag two of a kind together',
  levelUp: (level: number) => `Level ${level}!`,
  welcomeBack: (energy: number) => `Welcome back! +${energy} energy while you were away`,
  refusals: {
    no_energy: 'Out of energy. It refills while you are away, too',
    no_gold: 'Not enough gold',
    board_full: 'The island is full. Merge something first',
    no_piece: 'Merge your way up to the piece that the boat wants',
  } satisfies Record<Refusal, string>,

  islands: { home: 'Home Isle', coral: 'Coral Reef', sunset: 'Sunset Bay', aurora: 'Aurora Isles' },
  islandsTitle: 'Islands',
  goldFactor: (factor: number) => `Gold ×${factor}`,
  access: { here: 'You are here', open: 'Sail here', ready: 'Tap to unlock' },
  opensAt: (level: number) => `Opens at level ${level}`,
  summary: (level: number, gold: number, island: string) => `Level ${level} · ${gold} gold · ${island}`,

  saved: 'Saved',
  notSaved: 'Not saved',
  newGame: 'New game',
  adopted: 'Your save from the old version has been brought along',
  recovered: 'A damaged copy was found. Your island was recovered',
  saveFailures: {
    full: 'Not saved: storage is full. Free some space, or tap to export your island.',
    write_failed: 'Not saved: this device is not keeping writes. Still trying. Tap to export your island.',
    unavailable: 'Not saved: storage cannot be reached. Still trying. Tap to export your island.',
    other_writer: 'Not saved: the game was played in another tab. Tap to load that progress.',
  } as Partial<Record<FlushReason, string>>,
  saveFailed: (reason: string) => `Not saved (${reason}). Tap to export your island.`,

  saveTitle: 'Your save',
  lastSaved: 'Last saved',
  revision: 'Revision',
  playerId: 'Player ID',
  loadLatest: 'Load the latest save',
  loadLatestDetail: 'Drops what this tab has not saved',
  exportCode: 'Export a code',
  importCode: 'Import a code',
  restorePoints: 'Restore points',
  otherLanguage: '中文',
  startOver: 'Start over',
  startOverQuestion: 'Start a new island?',
  startOverText: 'The one you have now is kept as a restore point.',
  copy: 'Copy',
  copied: 'Copied to the clipboard',
  noClipboard: 'The clipboard cannot be used',
  keepCode: 'Keep this code somewhere safe',
  pasteCode: 'Paste your code',
  importQuestion: 'Import this island?',
  confirmImport: 'Import',
  cancel: 'Cancel',
  ok: 'OK',
  noRestorePoints: 'None yet. One is kept each day, and before every update, import or reset.',
  causes: {
    daily: 'Daily copy',
    checked: 'Last good save',
    migration: 'Before an update',
    nan: 'Before a bad number',
    import: 'Before an import',
    reset: 'Before starting over',
    restore: 'Before a restore',
    conflict: 'The island not picked',
    merge: 'Before a cloud merge',
    tab: 'Played in another tab',
    set_aside: 'The save that did not open',
  } satisfies Record<RestorePointCause, string>,
  replaced: {
    import: 'Island imported',
    reset: 'A new island',
    restore: 'Island restored',
    reload: 'Latest save loaded',
    cloud: 'Updated from the cloud',
  },
  unchanged: 'Nothing was changed',
  why: {
    not_a_code: 'There is no code in that text.',
    several_codes: 'That text holds several codes. Paste just one.',
    support_code: 'That is a support code. Send it to support, and import the code that they send back.',
    cut: 'Part of the code is missing. Copy all of it.',
    damaged: 'The save is damaged.',
    other_game: 'That code is from another game.',
    future_version: 'A newer version of the game made this save. Please update.',
    full: 'Storage is full.',
    unavailable: 'Storage cannot be reached right now.',
    write_failed: 'This device is not keeping writes.',
  } as Partial<Record<TrialReason, string>>,
  whyElse: (reason: string) => `The save cannot be used (${reason}).`,

  rescueTitle: 'Your island did not open',
  untouched: 'Nothing has been overwritten.',
  tryAgain: 'Try again',
  supportCode: 'Get a support code',
  setAsideText: 'The old save is set aside, not deleted.',

  cloud: {
    synced: 'In sync',
    syncing: 'Syncing…',
    offline: 'Offline',
    conflict: 'Conflict',
    failed: 'Sync failed',
  },
  conflictTitle: 'Which island stays?',
  conflictText:
    'Two devices have progress that cannot be combined. The other one is kept as a restore point.',
  sides: { local: 'This device', cloud: 'The cloud' },

  deviceCheck: 'Device check',
  checking: 'Checking…',
  checksPassed: (passed: number, all: number) => `${passed} of ${all} checks passed`,
  callTimes: 'mean / slowest',
  copyReport: 'Copy the report',
};

export type Words = typeof en;

const zh: Words = {
  level: '等级',
  plant: '播种',
  map: '地图',
  save: '存档',
  wanted: '求购',
  deliver: '交货',
  hint: '把两个相同的拖到一起',
  levelUp: (level) => `升到 ${level} 级！`,
  welcomeBack: (energy) => `欢迎回来！离开期间体力 +${energy}`,
  refusals: {
    no_energy: '体力用完了，离线时也会恢复',
    no_gold: '金币不足',
    board_full: '岛上满了，先合成一些吧',
    no_piece: '先合成出商船想要的东西',
  },

  islands: { home: '家园岛', coral: '珊瑚礁', sunset: '落日湾', aurora: '极光群岛' },
  islandsTitle: '群岛',
  goldFactor: (factor) => `金币 ×${factor}`,
  access: { here: '当前所在', open: '前往', ready: '点击解锁' },
  opensAt: (level) => `${level} 级开放`,
  summary: (level, gold, island) => `${level} 级 · ${gold} 金币 · ${island}`,

  saved: '已保存',
  notSaved: '未保存',
  newGame: '新游戏',
  adopted: '旧版本的存档已经迁移过来',
  recovered: '发现一份副本损坏，小岛已恢复',
  saveFailures: {
    full: '未保存：存储空间已满。请清理空间，或点此导出小岛。',
    write_failed: '未保存：设备没有写入数据，正在重试。点此导出小岛。',
    unavailable: '未保存：无法访问存储，正在重试。点此导出小岛。',
    other_writer: '未保存：另一个标签页有新的进度。点此读取。',
  },
  saveFailed: (reason) => `未保存（${reason}）。点此导出小岛。`,

  saveTitle: '我的存档',
  lastSaved: '上次保存',
  revision: '存档序号',
  playerId: '玩家 ID',
  loadLatest: '读取最新存档',
  loadLatestDetail: '本页未保存的进度会被放弃',
  exportCode: '导出存档码',
  importCode: '导入存档码',
  restorePoints: '还原点',
  otherLanguage: 'English',
  startOver: '重新开始',
  startOverQuestion: '换一座新的小岛？',
  startOverText: '现在的小岛会留作还原点。',
  copy: '复制',
  copied: '已复制到剪贴板',
  noClipboard: '无法使用剪贴板',
  keepCode: '请妥善保存这段存档码',
  pasteCode: '粘贴存档码',
  importQuestion: '导入这座小岛？',
  confirmImport: '导入',
  cancel: '取消',
  ok: '好的',
  noRestorePoints: '还没有。每天，以及每次更新、导入或重新开始之前，都会留下一个。',
  causes: {
    daily: '每日备份',
    checked: '最近的完好存档',
    migration: '版本更新之前',
    nan: '数值出错之前',
    import: '导入之前',
    reset: '重新开始之前',
    restore: '还原之前',
    conflict: '未选用的小岛',
    merge: '云端合并之前',
    tab: '另一个标签页的进度',
    set_aside: '打不开的存档',
  },
  replaced: {
    import: '小岛已导入',
    reset: '一座新的小岛',
    restore: '小岛已还原',
    reload: '已读取最新存档',
    cloud: '已从云端更新',
  },
  unchanged: '存档没有改动',
  why: {
    not_a_code: '这段文字里没有存档码。',
    several_codes: '这段文字里有多个存档码，请只粘贴一个。',
    support_code: '这是求助码。请发给客服，再导入客服发回的存档码。',
    cut: '存档码不完整，请整段复制。',
    damaged: '存档已损坏。',
    other_game: '这是其他游戏的存档码。',
    future_version: '存档来自更新的版本，请先更新游戏。',
    full: '存储空间已满。',
    unavailable: '暂时无法访问存储。',
    write_failed: '设备没有写入数据。',
  },
  whyElse: (reason) => `存档无法使用（${reason}）。`,

  rescueTitle: '小岛没能打开',
  untouched: '原有数据没有被覆盖。',
  tryAgain: '重试',
  supportCode: '获取求助码',
  setAsideText: '旧存档会另外保留，不会删除。',

  cloud: { synced: '已同步', syncing: '同步中…', offline: '离线', conflict: '有冲突', failed: '同步失败' },
  conflictTitle: '保留哪座小岛？',
  conflictText: '两台设备的进度无法合并。没选的那份会留作还原点。',
  sides: { local: '本机', cloud: '云端' },

  deviceCheck: '真机检测',
  checking: '检测中…',
  checksPassed: (passed, all) => `${all} 项检测，通过 ${passed} 项`,
  callTimes: '平均 / 最慢',
  copyReport: '复制报告',
};

export const WORDS: Record<Language, Words> = { en, zh };

/** From a tag such as `zh_CN` or `en-GB`. */
export const languageOf = (tag: string): Language => (/^zh/i.test(tag) ? 'zh' : 'en');

export const explain = (words: Words, reason: TrialReason): string =>
  words.why[reason] ?? words.whyElse(reason);

/** By hand, because phones may have no `Intl`. */
export function formatTime(ms: number): string {
  const date = new Date(ms);
  const two = (part: number) => String(part).padStart(2, '0');
  const day = [date.getFullYear(), date.getMonth() + 1, date.getDate()].map(two).join('-');
  return `${day} ${[date.getHours(), date.getMinutes(), date.getSeconds()].map(two).join(':')}`;
}
