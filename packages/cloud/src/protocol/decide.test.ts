import { expect, it } from 'vitest';
import { decide } from './decide';

const IN_STEP = {
  cloud: 'same',
  isSameEpoch: true,
  isRolledBack: false,
  isPresumed: false,
  upload: 'none',
  clone: 'none',
  local: 'unchanged',
  hasNewDeviceValues: false,
  base: 'held',
  isOtherCopy: false,
  hasLeftOutFields: false,
  isMetBefore: true,
  cloudEquals: { local: false, base: false },
};
const AHEAD = { cloud: 'ahead', isOtherCopy: true };
const BOTH = { ...AHEAD, local: 'changed' };
const NEW_INSTALL = { isMetBefore: false };
const AGREED = { cloudEquals: { local: true, base: false } };
const ROLLED_BACK = { isRolledBack: true, isSameEpoch: false };

const download = (how = {}) => ({ do: 'download', deviceValues: 'local', keep: false, replay: 'no', ...how });
const ask = (cause) => ({ do: 'ask', cause });

it.each([
  [{}, 'nothing'],
  [{ ...NEW_INSTALL, local: 'untouched' }, 'nothing'],
  [{ local: 'changed' }, 'upload'],
  [{ ...NEW_INSTALL, local: 'start_up' }, 'upload'],
  [{ local: 'replaced', isOtherCopy: true }, 'upload'],
  [{ hasNewDeviceValues: true }, 'upload'],
  [{ local: 'changed', base: 'lost', isOtherCopy: true }, 'rebase'],
  [{ upload: 'in_doubt', local: 'replaced' }, 'resend'],
  [{ upload: 'unreadable', isOtherCopy: true }, 'upload'],
  [{ ...BOTH, ...ROLLED_BACK, upload: 'landed', hasLeftOutFields: true }, 'land'],
  [{ ...BOTH, hasLeftOutFields: true }, 'refill'],
  [{ cloud: 'behind', isOtherCopy: true }, 'return_base'],
  [{ cloud: 'behind', base: 'lost' }, 'upload'],
  [{ cloud: 'behind', local: 'changed' }, 'upload'],
  [AHEAD, download()],
  [{ ...AHEAD, base: 'lost' }, download()],
  [{ ...AHEAD, hasNewDeviceValues: true }, download({ deviceValues: 'owed' })],
  [{ ...AHEAD, isSameEpoch: false }, download({ keep: true })],
  [{ ...AHEAD, isPresumed: true }, download({ keep: true })],
  [{ ...AHEAD, ...NEW_INSTALL, local: 'untouched', isSameEpoch: false }, download({ deviceValues: 'cloud' })],
  [
    { ...AHEAD, ...NEW_INSTALL, local: 'start_up', isSameEpoch: false },
    download({ deviceValues: 'cloud', keep: true, replay: 'required' }),
  ],
  [{ ...AHEAD, ...ROLLED_BACK }, download({ keep: true, replay: 'if_possible' })],
  [{ ...BOTH, ...ROLLED_BACK, upload: 'in_doubt' }, download({ keep: true, replay: 'if_possible' })],
  [{ ...AHEAD, clone: 'unrelated' }, ask('cloned')],
  [{ ...AHEAD, clone: 'descendant' }, download()],
  [{ ...BOTH, clone: 'descendant' }, 'merge'],
  [{ cloud: 'diverged' }, ask('diverged')],
  [{ ...BOTH, upload: 'forgotten' }, ask('no_base')],
  [BOTH, 'merge'],
  [{ ...BOTH, upload: 'in_doubt' }, 'merge'],
  [{ ...BOTH, ...AGREED }, 'merge'],
  [{ ...BOTH, cloudEquals: { local: false, base: true } }, 'rebase'],
  [{ ...BOTH, base: 'none' }, 'merge'],
  [{ ...BOTH, ...AGREED, base: 'none' }, download()],
  [{ ...BOTH, base: 'lost' }, ask('no_base')],
  [{ ...BOTH, isSameEpoch: false }, ask('replaced')],
  [{ ...BOTH, ...AGREED, isSameEpoch: false }, download()],
  [{ ...AHEAD, local: 'replaced' }, ask('replaced')],
  [{ ...AHEAD, ...NEW_INSTALL, local: 'replaced' }, ask('no_base')],
  [{ ...AHEAD, ...AGREED, local: 'replaced' }, download()],
])('decides %j', (facts, action) => {
  expect(decide({ ...IN_STEP, ...facts })).toEqual(typeof action === 'string' ? { do: action } : action);
});

it('keeps its invariants for every combination of facts', () => {
  const flags = [false, true];
  const choices = {
    cloud: ['same', 'ahead', 'behind', 'diverged'],
    upload: ['none', 'landed', 'in_doubt', 'unreadable', 'forgotten'],
    clone: ['none', 'descendant', 'unrelated'],
    local: ['untouched', 'start_up', 'unchanged', 'changed', 'replaced'],
    base: ['held', 'none', 'lost'],
    isSameEpoch: flags,
    isRolledBack: flags,
    cloudEquals: flags.flatMap((local) => flags.map((base) => ({ local, base }))),
  };
  const all = Object.entries(choices).reduce(
    (made, [name, values]) => made.flatMap((facts) => values.map((value) => ({ ...facts, [name]: value }))),
    [IN_STEP],
  );
  const broken = all.filter((facts) => {
    const action = decide(facts);
    const hasPlay = facts.local === 'changed' || facts.local === 'replaced';
    const overwritesUnseen =
      /upload|resend|return_base/.test(action.do) && /ahead|diverged/.test(facts.cloud);
    const dropsPlay = action.do === 'download' && hasPlay && !action.keep && !facts.cloudEquals.local;
    const mergesBlindly =
      action.do === 'merge' && (!facts.isSameEpoch || facts.base === 'lost' || facts.clone === 'unrelated');
    return overwritesUnseen || dropsPlay || mergesBlindly || (action.do === 'nothing' && hasPlay);
  });
  expect([all.length, broken]).toEqual([14_400, []]);
});
