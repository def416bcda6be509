import { type Build, OLDER_LEVEL_CAP } from './builds';
import type { Dice } from './dice';

export interface Situation {
  dice: Dice;
  build: Build;
  habits: Record<string, boolean>;
  idField: string;
  diaryChars: number;
  /** A number that no earlier call gave. */
  unique(): number;
}

export const copyHeroes = (data) => Object.assign(data, { heroes: data.heroes.map((hero) => ({ ...hero })) });

/** One move of the player's, as a function to run on the game's data and on the model's, each with its item table. */
export function anyMove({ dice, build, habits, idField, diaryChars, unique }: Situation) {
  const number = dice.below(1000);
  const id = unique();
  const heroOf = (data) => data.heroes[number % data.heroes.length] ?? {};
  const hire = (data) => {
    const hero = { [idField]: id, name: `hero ${number % 3}`, xp: 0 };
    if (build === 'newer') hero.stars = 1 + (number % 5);
    if (data.heroes.length < 6) data.heroes.splice(number % 4, 0, hero);
  };
  const moves = [
    hire,
    hire,
    (data) => Object.assign(data, { gold: data.gold + number }),
    (data) =>
      Object.assign(data, { level: build === 'newer' ? 40 + (number % 30) : number % OLDER_LEVEL_CAP }),
    (data) => Object.assign(heroOf(data), { xp: number }),
    (data) => data.heroes.reverse(),
    (data) => data.heroes.splice(number % 6, 1),
    (data) => delete data.bag[number % 2 ? 'chest' : 'potion'],
    (data) => data.gifts.delete(number % 2 ? 'first' : 'second'),
    (data) => Object.assign(data, { diary: `${id} `.repeat(diaryChars).slice(0, diaryChars) }),
  ];
  if (habits.constants) {
    moves.push(
      (data, items) => Object.assign(data, { weapon: items[number % 3] }),
      (data, items) => data.items.splice(number % 3, 1, items[id % 3]),
      (data, items) => Object.assign(data, { weapon: { ...items[number % 3] } }),
    );
  }
  if (habits.sharing) {
    moves.push(
      (data) => Object.assign(data, { leader: data.heroes[number % data.heroes.length] ?? null }),
      (data) => Object.assign(data.leader ?? {}, { xp: number }),
    );
  }
  if (habits.copying) moves.push(copyHeroes);
  if (habits.relics) moves.push((data) => Object.assign(data, { relic: id }));
  return dice.pick(moves);
}
