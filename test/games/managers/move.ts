import { cocosHost } from '@savekit/cocos';
import { bind, defineSave, type OldStorage, withCipher } from '@savekit/core';
import { openWithRescue } from '@savekit/ui';
import { game, sys } from 'cc';
import { cipher, Hero, MANAGERS, newGame } from './game';

function adopt(old: OldStorage, user: string) {
  const found = MANAGERS.filter(({ key }) => old.get(`${user}_${key}`));
  const parts = found.map(({ key }) => [key, JSON.parse(cipher.decode(old.get(`${user}_${key}`) as string))]);
  return parts.length ? { version: 1, data: Object.fromEntries(parts) } : null;
}
const heroes = defineSave({ name: 'heroes', version: 1, defaults: newGame, types: { Hero }, adopt });

export async function startSaving(slot: string) {
  const { save } = await openWithRescue(withCipher(cocosHost({ game, sys }), cipher), heroes, { slot });
  for (const m of MANAGERS) bind(save, { field: m.key, get: () => m.data, set: (data) => m.load(data) });
}
