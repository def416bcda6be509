import { defineSave, type OldData } from '@savekit/core';
import { withoutStars } from '../save/older-build';

// The two builds that stored the frozen save in fixtures/device-format-2.json.

const fields = () => ({ gold: 0, level: 1, heroes: [], leader: null });

export const newer = defineSave<OldData>({
  name: 'keep',
  version: 1,
  defaults: () => ({ ...fields(), bag: { chest: 1 } }),
});

export const older = defineSave<OldData>({
  name: 'keep',
  version: 1,
  defaults: () => ({ ...fields(), bag: {} }),
  parse: (data) => ({
    ...data,
    level: Math.min(data.level, 50),
    heroes: data.heroes.map(withoutStars),
    leader: data.leader && withoutStars(data.leader),
  }),
});
