import { en } from './en';
import { zh } from './zh';

const LANGUAGE_KEY = 'savekit.console.language';

export const words = (localStorage.getItem(LANGUAGE_KEY) ?? navigator.language).startsWith('zh') ? zh : en;

export function switchLanguage(): void {
  localStorage.setItem(LANGUAGE_KEY, words === zh ? 'en' : 'zh');
  location.reload();
}

/** The word for a name from the server, which may be newer than this table. */
export const wordFor = (table: Record<string, string>, name: string, fallback = name): string =>
  Object.hasOwn(table, name) ? (table[name] as string) : fallback;

/** In the browser's time zone. */
function timeFormat(options: Intl.DateTimeFormatOptions): (time: number | string) => string {
  const format = new Intl.DateTimeFormat(words.locale, options);
  return (time) => format.format(new Date(time));
}

export const formatDay = timeFormat({ dateStyle: 'full' });
export const formatClock = timeFormat({ timeStyle: 'medium' });
export const formatMinute = timeFormat({ timeStyle: 'short' });
export const formatTime = timeFormat({ month: 'short', day: 'numeric', hour: '2-digit', minute: '2-digit' });
export const formatExactTime = timeFormat({ dateStyle: 'medium', timeStyle: 'long' });
export const formatCount = new Intl.NumberFormat(words.locale, { maximumFractionDigits: 1 }).format;
export const formatBytes = (bytes: number): string =>
  bytes < 1000 ? `${bytes} B` : `${formatCount(bytes / 1000)} kB`;
