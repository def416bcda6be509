import type { Dice } from './dice';

export class Money {
  constructor(public parts: { coins: number; gems: number }) {}
}

export const types = {
  Money: {
    is: (value) => value instanceof Money,
    encode: (money) => ({ ...money.parts }),
    decode: (parts) => new Money(parts),
  },
};

const KEYS = [
  'a',
  'b',
  'gold',
  '岛',
  '0',
  '7',
  '12',
  '4294967295',
  '-1',
  '',
  '__proto__',
  'toJSON',
  '~',
  'length',
];
const TEXTS = ['', '岛主🏠%20', '~', '~NaN', '~#Map', '"~', '\0', '\ud800', 'a\nb', '\u2028', '\\', '"'];
const NUMBERS = [0, -0, 1, -1, 0.1 + 0.2, 1e308, 5e-324, Number.NaN, Infinity, -Infinity];

const many = (dice: Dice, most: number, make) => Array.from({ length: dice.below(most + 1) }, make);

function put(object, key, value) {
  Object.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });
}

function leaf(dice: Dice) {
  return dice.pick([
    () => dice.below(5),
    () => dice.below(1e6),
    () => dice.pick(NUMBERS),
    () => dice.pick(TEXTS),
    () => dice.pick([true, false, null, undefined]),
    () =>
      dice.oneIn(4)
        ? dice.pick(['岛', '🏠', 'xy']).repeat(dice.below(700))
        : BigInt(dice.below(99) - 9) ** 21n,
  ])();
}

export function anyValue(dice: Dice, depth = 2) {
  if (depth <= 0 || dice.oneIn(2)) return leaf(dice);
  const child = () => anyValue(dice, depth - 1);
  return dice.pick([
    () => many(dice, 4, child),
    () => many(dice, 30, () => dice.below(1000)),
    () => many(dice, 8, () => ({ id: dice.below(1000) })),
    () => Object.fromEntries(many(dice, 4, () => [dice.pick(KEYS), child()])),
    () => new Map(many(dice, 3, () => [anyValue(dice, depth - 2), child()])),
    () => new Set(many(dice, 3, child)),
    () => new Date(dice.oneIn(9) ? Number.NaN : dice.below(3) * 1e12),
    () => dice.pick([Uint8Array, Float64Array]).from(many(dice, 5, () => dice.pick(NUMBERS))),
    () => new Money({ coins: dice.below(9), gems: dice.pick(NUMBERS) }),
  ])();
}

const isRecord = (value) => value !== null && Object.getPrototypeOf(value ?? 0) === Object.prototype;

function containersOf(value, found = []) {
  if (typeof value !== 'object' || value === null) return found;
  found.push(value);
  const children = value instanceof Map || value instanceof Set ? [...value.values()] : Object.values(value);
  if (!(value instanceof Money)) for (const child of children) containersOf(child, found);
  return found;
}

/** A copy in which every plain object and list is new, as after `JSON.parse` or a careless reducer. */
function rebuilt(value) {
  if (Array.isArray(value)) return value.map(rebuilt);
  return isRecord(value) ? Object.fromEntries(Object.entries(value).map(([k, v]) => [k, rebuilt(v)])) : value;
}

function editList(dice: Dice, list) {
  const at = dice.below(list.length + 1);
  dice.pick([
    () => list.push(anyValue(dice)),
    () => list.shift(),
    () => list.unshift(anyValue(dice)),
    () => list.push(list.shift()),
    () => list.unshift(list.pop()),
    () => list.splice(at, dice.below(4), ...many(dice, 3, () => anyValue(dice, 1))),
    () => list.reverse(),
    () => put(list, at, anyValue(dice)),
    () => delete list[at],
    () => Object.assign(list, { length: dice.below(list.length + 3) }),
  ])();
}

function editRecord(dice: Dice, record) {
  const existing = dice.pick(Object.keys(record).concat('a'));
  const held = Object.hasOwn(record, existing) ? record[existing] : null;
  dice.pick([
    () => put(record, existing, leaf(dice)),
    () => put(record, existing, anyValue(dice)),
    () => put(record, dice.pick(KEYS), anyValue(dice, 3)),
    () => delete record[existing],
    () => delete record[existing] && put(record, existing, held),
    () => delete record[existing] && put(record, dice.pick(KEYS), held),
    () => put(record, existing, rebuilt(held)),
    // The same object in two places.
    () => containersOf(held).length < 6 && put(record, dice.pick(KEYS), held),
  ])();
}

function editContainer(dice: Dice, target) {
  if (Array.isArray(target)) editList(dice, target);
  else if (target instanceof Date) target.setTime(dice.below(1e9));
  else if (target instanceof Money) target.parts.coins++;
  else if (ArrayBuffer.isView(target)) target[dice.below(5)] = dice.pick(NUMBERS);
  else if (isRecord(target)) editRecord(dice, target);
  else if (dice.oneIn(2)) target.delete(dice.pick([...target.keys(), 0]));
  else if (target instanceof Map) target.set(dice.below(4), anyValue(dice, 1));
  else target.add(anyValue(dice, 1));
}

/** One edit of any kind, anywhere in the save. */
export function edit(dice: Dice, save) {
  if (dice.oneIn(15)) save.data = dice.oneIn(2) ? { ...save.data, gold: dice.below(99) } : rebuilt(save.data);
  else if (dice.oneIn(5)) save.data.gold = dice.below(1e4);
  else editContainer(dice, dice.oneIn(4) ? save.data : dice.pick(containersOf(save.data)));
}

/** Tells apart everything that a save must keep, order of keys included. It shares no code with the codec. */
export function describeValue(value): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value !== 'object' || value === null)
    return Object.is(value, -0) ? '-0' : `${typeof value}:${value}`;
  const children =
    value instanceof Date ? [+value] : Symbol.iterator in value ? value : Object.entries(value);
  return `${Object.getPrototypeOf(value).constructor.name}(${Array.from(children, describeValue)})`;
}

/** Which places hold an object that an earlier place holds too. Empty ones come back apart, so they are left out. */
export function describeSharing(data): string {
  const seen = new Map();
  const repeats = [];
  let place = 0;
  const visit = (value) => {
    place++;
    const isCollection = value instanceof Map || value instanceof Set;
    if (!isCollection && !Array.isArray(value) && !isRecord(value)) return;
    const children = isRecord(value)
      ? Object.values(value)
      : value instanceof Map
        ? [...value].flat()
        : [...value];
    if (children.length && seen.has(value)) repeats.push(`${place}=${seen.get(value)}`);
    else {
      seen.set(value, place);
      children.forEach(visit);
    }
  };
  visit(data);
  return ` shared(${repeats})`;
}
