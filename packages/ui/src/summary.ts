import type { Words } from './words';

const MOST_FIELDS = 3;
const MOST_DEPTH = 3;
/** A save may hold a great many values, and the first few say enough. */
const MOST_VALUES_READ = 2000;
const MOST_NAME_CHARS = 16;
const NUMERIC_TEXT = /^-?\d{1,15}(\.\d+)?$/;

interface Figure {
  path: string;
  name: string;
  value: number;
}

/** The numbers of a save and the lengths of its lists, the least deep first. */
function figuresOf(data: object): Figure[] {
  const figures: Figure[] = [];
  const queue = [{ node: data, path: '', depth: 1 }];
  let valuesRead = 0;
  for (const { node, path: parentPath, depth } of queue) {
    for (const name of Object.keys(node)) {
      if (++valuesRead > MOST_VALUES_READ) return figures;
      const value: unknown = (node as Record<string, unknown>)[name];
      const path = `${parentPath}.${name}`;
      if (typeof value === 'number' || (typeof value === 'string' && NUMERIC_TEXT.test(value))) {
        figures.push({ path, name, value: Number(value) });
      } else if (Array.isArray(value)) figures.push({ path, name, value: value.length });
      else if (typeof value === 'object' && value && depth < MOST_DEPTH && !ArrayBuffer.isView(value)) {
        queue.push({ node: value, path, depth: depth + 1 });
      }
    }
  }
  return figures;
}

/** Stands in for a game's `describe`: a few numbers under their field names. Those in which `other` differs come first. */
export function listFigures(data: object, other: object | undefined, words: Words): string {
  const figures = figuresOf(data);
  const otherValues = new Map(figuresOf(other ?? data).map(({ path, value }) => [path, value]));
  const differing = figures.filter(({ path, value }) => !Object.is(otherValues.get(path), value));
  return (differing.length ? differing : figures)
    .slice(0, MOST_FIELDS)
    .map(({ name, value }) => `${name.slice(0, MOST_NAME_CHARS)} ${Number(value.toFixed(2))}`)
    .join(words.comma);
}

/** In the device's time zone. Written out by hand, since minigames on Android have no `Intl`. */
function formatTime(timeMs: number): string {
  const time = new Date(timeMs);
  if (!(time.getTime() > 0)) return '';
  const pad = (number: number): string => String(number).padStart(2, '0');
  const day = `${time.getFullYear()}-${pad(time.getMonth() + 1)}-${pad(time.getDate())}`;
  return `${day} ${pad(time.getHours())}:${pad(time.getMinutes())}`;
}

/** Leaves out a time that is not known. */
export const withTime = (text: string, timeMs: number): string =>
  [text, formatTime(timeMs)].filter(Boolean).join(' · ');
