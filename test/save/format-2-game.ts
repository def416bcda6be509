import { defineSave } from '@savekit/core';

// The two builds that wrote fixtures/format-2.json: the newer one first, then the older one.

export class Hero {
  get level() {
    return 1 + this.xp;
  }
}

export const newerBuild = defineSave({
  name: 'game',
  version: 1,
  defaults: () => ({ gold: 0, level: 1, bag: { sword: 1 }, heroes: [] }),
  types: { Hero },
});

export const olderBuild = defineSave({
  ...newerBuild,
  parse({ relic, ...data }) {
    for (const hero of data.heroes.concat(data.leader ?? [])) delete hero.stars;
    return { ...data, gold: data.gold + (relic ? 100 : 0), level: Math.min(data.level, 50) };
  },
});
