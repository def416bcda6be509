import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { State } from './contenders/contender';
import { pick, type Random, seeded } from './random';

export interface Sample {
  name: string;
  json: string;
  /** Of `json` in UTF-8. */
  bytes: number;
  generated?: boolean;
}

const WORDS = 'gold wood stone iron mana farm mine tower quest pet gem ship forge rune chest hero'.split(' ');
const PHRASES = '珊瑚礁 灯塔 渔夫的委托 合成了新的贝壳 每日奖励 迷雾森林 获得金币 解锁岛屿'.split(' ');

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

const record = (count: number, name: (index: number) => string, make: () => unknown): State =>
  Object.fromEntries(times(count, (index) => [name(index), make()]));

const amount = (random: Random): number => (random(4) ? random(10 ** random(6)) : random(1e9) / 7);

/** Each makes the bulk of a save from `count` units of about the same size. */
const SHAPES = {
  /** An idle game: named upgrades in groups, three levels deep. */
  idle: (count: number, random: Random) =>
    record(
      Math.ceil(count / 16),
      (group) => `${pick(random, WORDS)}Tier${group}`,
      () =>
        record(
          Math.min(count, 16),
          (index) => `${WORDS[index]}Upgrade`,
          () => ({ level: random(200), cost: amount(random), earned: amount(random), locked: !random(3) }),
        ),
    ),
  /** One wide object of counters. */
  flat: (count: number, random: Random) =>
    record(
      count,
      (index) => `${pick(random, WORDS)}Count${index}`,
      () => amount(random),
    ),
  /** A long list of small objects, each with a list of its own. */
  inventory: (count: number, random: Random) => ({
    items: times(count, (id) => ({
      id,
      kind: pick(random, WORDS),
      level: random(60),
      stats: { attack: random(999), defence: random(999) },
      gems: times(random(4), () => random(50)),
    })),
  }),
  /** Rows of one-digit numbers: the most values for each byte. */
  grid: (count: number, random: Random) => ({ tiles: times(count, () => times(64, () => random(10))) }),
  /** Mostly Chinese text. */
  story: (count: number, random: Random) => ({
    mail: times(count, (index) => ({
      sentAt: 1_700_000_000_000 + index * 60_000,
      read: !random(2),
      text: times(12, () => pick(random, PHRASES)).join('，'),
    })),
  }),
  /** A role-playing game: heroes with gear and skills, and quests by id. */
  party: (count: number, random: Random) => ({
    heroes: times(count, (index) => ({
      uid: `hero-${index}-${random(1e6)}`,
      name: pick(random, PHRASES),
      exp: amount(random),
      skills: record(
        4,
        (skill) => `${WORDS[skill]}Skill`,
        () => random(10),
      ),
      gear: times(3, () =>
        random(3) ? { kind: pick(random, WORDS), stars: random(6), bound: !random(2) } : null,
      ),
    })),
    quests: record(
      count,
      (index) => `quest_${1000 + index}`,
      () => ({ progress: random(100), claimed: !random(2) }),
    ),
  }),
  /** A puzzle game: a result for each level. */
  levels: (count: number, random: Random) => ({
    results: times(count, (index) => ({
      level: index + 1,
      stars: random(4),
      bestScore: random(1e5),
      finishedAt: 1.7e12 + random(1e9),
    })),
  }),
  /** A town builder: buildings with positions, timers and stock. */
  town: (count: number, random: Random) => ({
    buildings: record(
      count,
      (index) => `building${index}`,
      () => ({
        type: `${pick(random, WORDS)}Workshop`,
        position: { x: random(4000) / 8, y: random(4000) / 8 },
        upgradeEndsAt: random(4) ? null : 1.7e12 + random(1e9),
        stock: record(
          random(4),
          (item) => `${WORDS[item]}`,
          () => amount(random),
        ),
      }),
    ),
  }),
};

export type Shape = keyof typeof SHAPES;

function sample(name: string, state: State): Sample {
  const json = JSON.stringify(state);
  return { name, json, bytes: Buffer.byteLength(json) };
}

/** The same save every time, of about `bytes`. */
export function generate(shape: Shape, bytes: number): Sample {
  const make = (count: number) =>
    sample(shape, { gold: 1200, level: 7, energy: 35, ...SHAPES[shape](count, seeded(1)) });
  let count = 16;
  for (let pass = 0; pass < 3; pass++) count = Math.max(1, Math.floor((count * bytes) / make(count).bytes));
  return { ...make(count), generated: true };
}

const GENERATED: [Shape, number][] = [
  ['flat', 200],
  ['inventory', 2000],
  ['idle', 12_000],
  ['flat', 35_000],
  ['grid', 50_000],
  ['story', 100_000],
  ['idle', 160_000],
  ['inventory', 300_000],
  ['idle', 950_000],
  ['inventory', 2_000_000],
];

export const generatedSaves = (): Sample[] => GENERATED.map(([shape, bytes]) => generate(shape, bytes));

/** Figures are published from these, so do not profile them or tune the code to them. */
const HELD_OUT: [Shape, number][] = [
  ['levels', 40_000],
  ['party', 90_000],
  ['town', 250_000],
];

export const heldOutSaves = (): Sample[] => HELD_OUT.map(([shape, bytes]) => generate(shape, bytes));

function readSave(file: string): Sample {
  let value: unknown;
  try {
    // TextDecoder drops a byte order mark.
    value = JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch (error) {
    throw new Error(`${file} cannot be read as JSON: ${(error as Error).message}`);
  }
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  return sample(basename(file, '.json'), isObject ? (value as State) : { value });
}

/** Smallest first. */
export function savesIn(folder: string): Sample[] {
  const files = readdirSync(folder).filter((file) => /\.json$/i.test(file));
  if (!files.length) throw new Error(`${folder} holds no .json file`);
  return files.map((file) => readSave(join(folder, file))).sort((a, b) => a.bytes - b.bytes);
}
