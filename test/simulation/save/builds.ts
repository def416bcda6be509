import { defineSave } from '@savekit/core';
import { withoutStars } from '../../save/older-build';

// Two builds of one game, and a model of what each should make of a save. The model shares no code with savekit.

export const OLDER_LEVEL_CAP = 50;
const REFUND = 100;

export const itemTable = () => [
  { id: 'axe', power: 3, stats: { weight: 9 } },
  { id: 'sword', power: 5, stats: { weight: 2 } },
  { id: 'sword', power: 6, stats: { weight: 2, runes: ['fire'] } },
];

const newGame = () => ({
  /** Names the state: every stretch of play sets a new one. */
  stamp: 0,
  gold: 0,
  level: 1,
  heroes: [],
  leader: null,
  weapon: null,
  items: [],
  bag: { potion: 1 },
  gifts: new Map([['first', 1]]),
  diary: '',
});

function addLaterDefaults(data) {
  data.bag.chest = 1;
  data.gifts.set('second', 1);
  return data;
}

/** Both builds have retired the relic, and pay for one that they find. */
const refund = ({ relic, ...data }) => ({ ...data, gold: data.gold + (relic ? REFUND : 0) });

/** The older build knows no stars, no level above its cap, and neither the chest nor the second gift. */
export function buildsOf(idField: string) {
  const shared = { name: 'sim', version: 1, ids: idField === 'id' ? undefined : { heroes: idField } };
  return {
    older: defineSave({
      ...shared,
      defaults: newGame,
      parse: (data) => ({
        ...refund(data),
        level: Math.min(data.level, OLDER_LEVEL_CAP),
        heroes: data.heroes.map(withoutStars),
        leader: data.leader && withoutStars(data.leader),
      }),
    }),
    newer: defineSave({ ...shared, defaults: () => addLaterDefaults(newGame()), parse: refund }),
  };
}

export type Build = 'older' | 'newer';

/** All the progress in a save, whether or not the running build shows it. */
export const newModel = () => ({ data: newGame(), hasLaterDefaults: false, orders: [] as string[] });

export type Model = ReturnType<typeof newModel>;

/** The model once `build` has read it. */
export function readBy(build: Build, model: Model): Model {
  const read = structuredClone(model);
  read.data = refund(read.data);
  if (build === 'newer' && !read.hasLaterDefaults) {
    addLaterDefaults(read.data);
    read.hasLaterDefaults = true;
  }
  return read;
}

/** What the game should hold in `save.data`. */
export function shownBy(build: Build, { data }: Model) {
  if (build === 'newer') return data;
  const shown = structuredClone(data);
  for (const hero of [...shown.heroes, shown.leader ?? {}]) delete hero.stars;
  return { ...shown, level: Math.min(shown.level, OLDER_LEVEL_CAP) };
}
