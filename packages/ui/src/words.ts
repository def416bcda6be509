/** The languages that are built in. */
export type Language = 'zh' | 'en';

// The labels from `ok` to `back` go on the buttons of wx and tt modals, which take four characters at most.
const ENGLISH = {
  languageTag: 'en',
  ok: 'OK',
  yes: 'Yes',
  next: 'Next',
  back: 'Back',
  later: 'Later',
  more: 'More…',

  rescueTitle: 'Your save did not open',
  damaged: 'The save on this device is damaged.',
  unreadable: 'This version of the game cannot read your save.',
  unavailable:
    'The game cannot reach its storage. Check that storage is allowed and not full, then try again.',
  futureVersion: 'Your save comes from a newer version of the game. Update the game to go on.',
  wrongKey: 'Your save is locked with another key. Check that you are logged in as the same player.',
  nothingErased: 'Nothing has been erased.',

  tryAgain: 'Try again',
  stillFailing: 'That did not help.',
  update: 'Update the game',
  updateByHand: 'No update has arrived yet. Close the game completely, then open it again.',

  cloudSave: 'Use the cloud save',
  noCloudSave: 'There is no cloud save for this player.',
  cloudUnreachable: 'The cloud save could not be fetched. Check the network and try again.',
  cloudUnreadable: 'The cloud save cannot be read.',
  cloudComesLater: 'The cloud save could not be fetched just now. It will come when the game next syncs.',

  restorePoint: 'Go back to an earlier save',
  pickPoint: 'Choose the save to go back to.',

  enterCode: 'Enter a save code',
  enterCodeText: 'Use a code from another device, or from the support desk.',
  copyFirst: 'Copy the whole code first. The game will read it from the clipboard.',
  pasteHere: 'Paste the code here',
  notACode: 'That text has no save code in it.',
  codeCut: 'Part of the code is missing or changed. Copy the whole code and try again.',
  codeOfOtherGame: 'That code belongs to another game.',
  codeIsForSupport: 'That is a support code. Send it to the support desk, which answers with a save code.',
  codeUnreadable: 'That code cannot be used.',

  supportCode: 'Get a support code',
  supportCodeText: 'Send this code to the support desk. It holds your save, so do not post it in public.',
  copy: 'Copy',
  copied: 'The code is copied.',
  copyByHand: 'Select the code and copy it',

  startOver: 'Start over',
  startOverText: 'Start a new game from the beginning? The save that did not open is set aside.',
  startOverCloudText: 'Your cloud save will not be loaded.',

  useSaveTitle: 'Use this save?',
  useSave: 'Use this save',
  fullTitle: 'Storage is full',
  fullText: 'There is no room to keep the save that did not open. Erase it for good and go on?',
  erase: 'Erase it and go on',
  notStored: 'That could not be stored on this device.',

  conflictTitle: 'Which save do you want to keep?',
  conflictText: 'This device and the cloud have different progress.',
  thisDevice: 'This device',
  cloud: 'Cloud',
  keepThisDevice: "Keep this device's save",
  keepCloud: 'Keep the cloud save',
  keepText: 'It will take the place of this one:',
  comma: ', ',
};

/** Every text that the dialogs show. */
export type Words = typeof ENGLISH;

const CHINESE: Words = {
  languageTag: 'zh-CN',
  ok: '知道了',
  yes: '确定',
  next: '下一步',
  back: '返回',
  later: '稍后再说',
  more: '更多…',

  rescueTitle: '存档无法打开',
  damaged: '本机的存档已损坏。',
  unreadable: '当前版本的游戏无法读取你的存档。',
  unavailable: '游戏无法访问存储空间。请确认已允许存储且空间充足，然后重试。',
  futureVersion: '你的存档来自更新版本的游戏，请更新游戏后继续。',
  wrongKey: '存档的密钥不匹配，请确认登录的是同一个账号。',
  nothingErased: '没有任何数据被删除。',

  tryAgain: '重试',
  stillFailing: '重试后仍然无法打开。',
  update: '更新游戏',
  updateByHand: '暂未获取到更新。请完全退出游戏后重新打开。',

  cloudSave: '使用云存档',
  noCloudSave: '这个账号没有云存档。',
  cloudUnreachable: '未能获取云存档，请检查网络后重试。',
  cloudUnreadable: '云存档无法读取。',
  cloudComesLater: '暂时未能下载云存档，下次同步时会自动下载。',

  restorePoint: '恢复较早的存档',
  pickPoint: '请选择要恢复的存档。',

  enterCode: '输入存档码',
  enterCodeText: '可以使用其他设备导出的存档码，或客服提供的存档码。',
  copyFirst: '请先复制完整的存档码，游戏将从剪贴板读取。',
  pasteHere: '在此粘贴存档码',
  notACode: '这段文字里没有存档码。',
  codeCut: '存档码不完整或被改动过，请复制完整的存档码后重试。',
  codeOfOtherGame: '这是其他游戏的存档码。',
  codeIsForSupport: '这是客服码。请把它发给客服，客服会回复一个存档码。',
  codeUnreadable: '这个存档码无法使用。',

  supportCode: '获取客服码',
  supportCodeText: '请把客服码发给客服。其中含有你的存档，请勿公开发布。',
  copy: '复制',
  copied: '已复制。',
  copyByHand: '请全选并复制',

  startOver: '重新开始',
  startOverText: '要从头开始新游戏吗？无法打开的存档会另行保留。',
  startOverCloudText: '游戏不会载入你的云存档。',

  useSaveTitle: '使用这个存档吗？',
  useSave: '使用',
  fullTitle: '存储空间已满',
  fullText: '没有空间保留无法打开的存档。要永久删除它并继续吗？',
  erase: '删除',
  notStored: '未能写入本机存储。',

  conflictTitle: '要保留哪个存档？',
  conflictText: '本机和云端的进度不一致。',
  thisDevice: '本机',
  cloud: '云端',
  keepThisDevice: '保留本机存档',
  keepCloud: '保留云端存档',
  keepText: '它将替换这个存档：',
  comma: '，',
};

/** Chinese for any `zh` tag, and when the host names no language. English otherwise. */
export const wordsFor = (languageTag: string | undefined): Words =>
  !languageTag || /^zh/i.test(languageTag) ? CHINESE : ENGLISH;
