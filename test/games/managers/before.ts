// How the game saved before it moved: one scrambled key for each manager and user.
import { sys } from 'cc';
import { cipher, MANAGERS } from './game';

export function saveAll(userId: string): void {
  for (const { key, data } of MANAGERS) {
    sys.localStorage.setItem(`${userId}_${key}`, cipher.encode(JSON.stringify(data)));
  }
}
