import type { GameState, Language } from '../rules/state';
import { en, type Words } from './en';
import { zh } from './zh';

export type { Reason, Words } from './en';

export const WORDS: Record<Language, Words> = { en, zh };

/** The words of the player's choice, or else of the device's language. */
export const wordsFor = (chosen: GameState['settings']['language'], device: Language): Words =>
  WORDS[chosen === 'auto' ? device : chosen];

/** From a tag such as `zh_CN` or `en-GB`. */
export const languageOf = (tag: string): Language => (/^zh/i.test(tag) ? 'zh' : 'en');

// By hand, because phones may have no `Intl`.
const two = (part: number): string => String(part).padStart(2, '0');

export function formatClock(ms: number): string {
  const date = new Date(ms);
  return [date.getHours(), date.getMinutes(), date.getSeconds()].map(two).join(':');
}

export function formatTime(ms: number): string {
  const date = new Date(ms);
  return `${[date.getFullYear(), date.getMonth() + 1, date.getDate()].map(two).join('-')} ${formatClock(ms)}`;
}
