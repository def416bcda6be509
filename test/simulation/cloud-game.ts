import { generation, type MergeRules } from '@savekit/cloud';
import { defineSave, type OldData, type SaveDefinition, type Snapshot } from '@savekit/core';

/**
 * The simulated game. Every deed has a number of its own, which goes into `deeds` (merged by union), and effects
 * on the rest of the save. A field that disagrees with the list shows a deed doubled, half lost or given to another record.
 */
export interface Deed {
  id: number;
  coins: number;
  /** Goes into a Map of counts. */
  item?: string;
  /** Only later builds know of these. */
  pets?: number;
  /** The animal that gains experience. */
  trains?: string;
  /** Finds a piece of gear, whose id is the deed's. */
  loots?: boolean;
  strengthens?: number;
  sells?: number;
  /** Goes into a list of stacks, each a record with a count. */
  potion?: string;
  /** Goes into a list of names that may repeat. */
  scroll?: string;
  /** Sets a time, which is a number but no amount. */
  vip?: boolean;
  /** Finishes one of this day's tasks. */
  day?: number;
  /** Reaches a level in a run. A prestige begins the next run. */
  run?: { number: number; level: number };
}

export interface Build {
  name: string;
  definition: SaveDefinition;
  merge: MergeRules<OldData>;
  onGrant?: (data: OldData, deed: unknown) => void;
}

export const ANIMALS = ['cat', 'dog', 'fox'];
const STARTING_COINS = 100;
const GOLD_PER_COIN = 10;

const common = () => ({
  deeds: [] as number[],
  stats: { done: 0 },
  bag: new Map<string, number>(),
  herd: ANIMALS.map((id) => ({ id, xp: 0 })),
  gear: [] as { id: number; plus: number }[],
  // The same object as one in `gear`.
  hand: null,
  potions: [] as { id: string; count: number }[],
  scrolls: [] as string[],
  daily: { day: 0, tasks: 0 },
  run: { number: 0, level: 1 },
  settings: { volume: 5 },
  // These have no rule. Changing the motto or the time leads to questions, but an operator's gifts must not.
  motto: '',
  gifts: 0,
  vipUntil: 0,
});

const commonRules = {
  deeds: 'union',
  'stats.done': 'sum',
  bag: 'sum',
  'herd.*': { xp: 'sum', '*': 'either' },
  'gear.*.plus': 'sum',
  hand: { plus: 'sum', '*': 'either' },
  'potions.*.count': 'sum',
  scrolls: 'count',
  daily: generation('day', { tasks: 'sum' }),
  run: generation('number', { level: 'max' }),
  settings: 'device',
} as const;

const onGrant = (data: OldData, deed: unknown): void => perform(data, deed as Deed);

/** Version 1. Its `parse` hides the field that the next build adds, and it leaves the game's own grants waiting. */
export const FIRST: Build = {
  name: 'first',
  definition: defineSave<OldData>({
    name: 'sim',
    version: 1,
    defaults: () => ({ ...common(), coins: STARTING_COINS }),
    parse: ({ pets: _hidden, ...known }) => known,
  }),
  merge: { ...commonRules, coins: 'sum' },
};

/** Still version 1, so a device can be rolled back from it. */
export const WITH_PETS: Build = {
  name: 'with pets',
  definition: defineSave<OldData>({
    name: 'sim',
    version: 1,
    defaults: () => ({ ...common(), coins: STARTING_COINS, pets: 0 }),
  }),
  merge: { ...commonRules, coins: 'sum', pets: 'sum' },
  onGrant,
};

/** Version 2 rescales the money, so a base or a `once` effect that was not migrated shows in the sums. */
export const LATEST: Build = {
  name: 'latest',
  definition: defineSave<OldData>({
    name: 'sim',
    version: 2,
    defaults: () => ({ ...common(), gold: STARTING_COINS * GOLD_PER_COIN, pets: 0 }),
    migrations: { 2: ({ coins, ...rest }) => ({ ...rest, gold: coins * GOLD_PER_COIN }) },
  }),
  merge: { ...commonRules, gold: 'sum', pets: 'sum' },
  onGrant,
};

export function coinsOf(data: OldData): number {
  return 'gold' in data ? data.gold / GOLD_PER_COIN : data.coins;
}

const withId = (list: OldData[], id: unknown): OldData => list.find((record) => record.id === id);

const vipTime = ({ id }: Deed): number => (id + 1) ** 3;

/** The time is one that a deed of this save has set. */
export function hasOwnVipTime({ data }: Pick<Snapshot, 'data'>, deeds: Deed[]): boolean {
  const times = deeds.filter(({ vip }) => vip).map(vipTime);
  return times.length > 0 ? times.includes(data.vipUntil as number) : data.vipUntil === 0;
}

export function perform(data: OldData, deed: Deed): void {
  const { id, coins, item, pets, trains, strengthens, sells, potion, scroll, day, run } = deed;
  data.deeds.push(id);
  data.stats.done++;
  if ('gold' in data) data.gold += coins * GOLD_PER_COIN;
  else data.coins += coins;
  if (pets) data.pets += pets;
  if (item) data.bag.set(item, (data.bag.get(item) ?? 0) + 1);
  if (trains) withId(data.herd, trains).xp++;
  if (deed.loots) data.gear.push({ id, plus: 0 });
  if (withId(data.gear, strengthens)) withId(data.gear, strengthens).plus++;
  if (sells !== undefined) data.gear = data.gear.filter((piece: OldData) => piece.id !== sells);
  if (potion && !withId(data.potions, potion)) data.potions.push({ id: potion, count: 0 });
  if (potion) withId(data.potions, potion).count++;
  if (deed.vip) data.vipUntil = vipTime(deed);
  if (scroll) data.scrolls.push(scroll);
  if (day !== undefined && day > data.daily.day) data.daily = { day, tasks: 0 };
  if (day === data.daily.day) data.daily.tasks++;
  if (run && run.number > data.run.number) data.run = { number: run.number, level: 1 };
  if (run?.number === data.run.number) data.run.level = Math.max(data.run.level, run?.level ?? 1);
}

/** The progress in a save of any build, part by part, as text that is equal when the progress is. */
export function progressOf({ data }: Pick<Snapshot, 'data'>): Record<string, string> {
  const { deeds, stats, bag, herd, gear, potions, scrolls, daily, run, pets = 0 } = data as OldData;
  const records = (list: object[]): string =>
    `${list.map((record) => Object.values(record).join(':')).sort()}`;
  return {
    deeds: `${[...deeds].sort((a, b) => a - b)}`,
    counters: `done ${stats.done}, coins ${coinsOf(data)}, pets ${pets}, bag ${[...bag].sort().join(' ')}`,
    herd: records(herd),
    gear: records(gear),
    potions: records(potions),
    scrolls: `${[...scrolls].sort()}`,
    daily: `day ${daily.day}, ${daily.tasks} tasks`,
    run: `run ${run.number}, level ${run.level}`,
  };
}

/** What `progressOf` gives after each of these deeds is done exactly once. */
export function expectedProgress(deeds: Deed[]): Record<string, string> {
  const data = { ...common(), coins: STARTING_COINS, pets: 0 };
  for (const deed of [...new Set(deeds)].sort((a, b) => a.id - b.id)) perform(data, deed);
  return progressOf({ data });
}

/** Each gift is a digit of its own in base 4, so one that is counted twice shows. */
export const giftAmount = (index: number): number => 4 ** index;
export const MOST_GIFTS = 20;
export const hasDoubledGift = ({ data }: Pick<Snapshot, 'data'>): boolean =>
  /[^01]/.test(Number(data.gifts).toString(4));

/** Whether the gear in the hand is the very object that is in the list. */
export function holdsOwnGear({ hand, gear }: OldData): boolean {
  return hand === null || gear.includes(hand);
}
