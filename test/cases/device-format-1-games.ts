import { defineSave, type OldData } from '@savekit/core';
import { z } from 'zod';

// The games that stored the frozen saves in fixtures/device-format-1.

const game = (definition: object) =>
  defineSave<OldData>({ name: 'keep', version: 1, defaults: () => ({ gold: 0 }), ...definition });

export const rows = (count: number) => Array.from({ length: count }, (_, id) => ({ id, name: `行 ${id}` }));

export const plain = game({});

/** An older build, which strips every field that it does not know. */
export const stripping = game({
  defaults: () => ({ gold: 0, settings: { volume: 5 }, pets: new Map() }),
  parse: z.object({
    gold: z.number(),
    settings: z.object({ volume: z.number() }),
    pets: z.map(z.string(), z.object({ level: z.number() })),
  }),
});

export const withStarters = game({
  defaults: () => ({ gold: 0, tutorial: { step: 1 }, bag: { sword: 1, potion: 3, pouch: { coin: 1 } } }),
});

export const withMaps = game({
  defaults: () => ({
    gold: 0,
    bag: new Map([
      ['sword', 1],
      ['potion', 3],
    ]),
    farm: { gifts: new Map([[1, { opened: false }]]) },
  }),
});

export const withReplays = game({ defaults: () => ({ gold: 0, replays: [] }), expendable: ['replays'] });

export const checked = game({
  version: 2,
  migrations: { 2: ({ coins, ...rest }) => ({ gold: coins, ...rest }) },
  parse: (data) => data,
});

export class Purse {
  constructor(public coins: number) {}
}

export const withPurse = game({
  types: {
    Purse: {
      is: (value) => value instanceof Purse,
      encode: (purse) => purse.coins,
      decode: (coins) => new Purse(coins),
    },
  },
});

export const oddValues = () => [
  ...[undefined, Number.NaN, -Infinity, -0, 10n ** 30n, '~x', '岛主🏠\0\ud800', new Date(5)],
  ...[new Map([[{ x: 1 }, new Set([2])]]), Float64Array.of(0.5), new Purse(9)],
  // Ordinary data that looks like a tag or a note.
  ...[['~#Map', 1, 2], { id: 1 }, '~&0', JSON.parse('{"__proto__":1}')],
];

export const longText = '云🏠"\\n'.repeat(2000);
