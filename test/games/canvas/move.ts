import { defineSave, type OldStorage, saveStorage } from '@savekit/core';
import { openWithRescue } from '@savekit/ui';
import { wechatHost } from '@savekit/wechat';

function adopt(old: OldStorage) {
  const storage: Record<string, string | null> = {};
  for (const key of old.keys()) if (/^(level|coins|hints|stars_\d+)$/.test(key)) storage[key] = old.get(key);
  return Object.keys(storage).length ? { version: 1, data: { storage } } : null;
}
const puzzle = defineSave({ name: 'puzzle', version: 1, defaults: () => ({ storage: {} }), adopt });

export async function startSaving() {
  const { save } = await openWithRescue(wechatHost(), puzzle);
  return saveStorage(save);
}
