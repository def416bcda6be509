/** Never run: the type check of this package fails if a rule below is judged wrongly. */
import type { OldData } from '@savekit/core';
import { generation, type MergeRules } from './index';

declare class Hero {
  id: string;
  xp: number;
  power(): number;
}

interface Tree {
  size: number;
  children: Tree[];
}

interface Game {
  gold: number;
  name: string;
  seen: Set<string>;
  cards: string[];
  stars: number[];
  title?: string;
  stats: { kills: number; fastestMs: number };
  bag: Map<string, number>;
  heroes: Hero[];
  byId: Record<string, { xp: number; skin: string }>;
  storage: Record<string, string>;
  daily: { day: number; kills: number };
  season: { name: string; points: number } | null;
  tree: Tree;
  loose: OldData;
}

type Rules = MergeRules<Game>;

export const fitting: Rules[] = [
  { gold: 'sum', name: 'max', seen: 'union', cards: 'count', stars: 'max', title: 'either', '*': 'device' },
  { stats: 'sum', bag: 'sum', heroes: 'union', storage: 'sum' },
  { stats: { kills: 'sum', '*': 'min' }, bag: { axe: 'max' }, storage: { gold: 'sum', 'ui.tab': 'device' } },
  {
    'stats.kills': 'sum',
    'stats.*': 'max',
    '*.kills': 'sum',
    'heroes.*.xp': 'sum',
    'heroes.*': { xp: 'sum' },
  },
  { heroes: { '*': { xp: 'sum' } }, byId: { mei: 'either', '*.xp': 'sum' } },
  {
    'bag.axe': 'max',
    'stars.0': 'max',
    'byId.mei.xp': 'max',
    'storage.gold': 'sum',
    'loose.any.thing': 'sum',
  },
  { 'tree.children.*.children.*.children.*.size': 'sum' },
  { gold: (base, local, cloud) => local + cloud - base, 'stats.kills': (_, local) => local + 1 },
  { 'heroes.*.xp': (base, local, cloud) => local + cloud - base },
  { daily: generation('day', { kills: 'sum' }), season: generation('name', { points: (_, local) => local }) },
  generation('gold', { 'stats.kills': 'sum', daily: generation('day') }),
];

export const untyped: MergeRules<OldData> = { a: 'sum', 'b.c': { d: generation('e', { f: 'max' }) } };

export const unfitting: Rules[] = [
  // @ts-expect-error text cannot be added
  { name: 'sum' },
  // @ts-expect-error nor can a list of text
  { cards: 'sum' },
  // @ts-expect-error nor text inside a record
  { 'heroes.*.id': 'sum' },
  // @ts-expect-error a number has no items
  { gold: 'count' },
  // @ts-expect-error no such rule
  { gold: 'add' },
  // @ts-expect-error no such field
  { golds: 'sum' },
  // @ts-expect-error no such field, by a path
  { 'stats.kilz': 'sum' },
  // @ts-expect-error no such field, nested
  { stats: { kilz: 'sum' } },
  // @ts-expect-error no such field in a list's records
  { 'heroes.*.xpp': 'sum' },
  // @ts-expect-error no such field in a Record's entries
  { 'byId.*.xpp': 'sum' },
  // @ts-expect-error no such field in a list's records, nested
  { heroes: { '*': { xpp: 'sum' } } },
  // @ts-expect-error a method is not stored
  { 'heroes.*.power': 'either' },
  // @ts-expect-error the function gives another type
  { gold: () => 'none' },
  // @ts-expect-error no such field to number the generations
  { daily: generation('dya') },
  // @ts-expect-error no such field in a generation
  { daily: generation('day', { kilz: 'sum' }) },
];
