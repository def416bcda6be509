import { boundZustand } from './bound-zustand';
import { bare, checksum, unstorage } from './by-hand';
import { savekit } from './savekit';
import { legendState, reduxPersist, zustand } from './stores';

export const CONTENDERS = {
  savekit,
  bare,
  zustand,
  redux: reduxPersist,
  unstorage,
  legend: legendState,
  checksum,
};

/** With the ways of using savekit that are no peer of its own. */
export const STAGEABLE = { ...CONTENDERS, boundZustand };

export type ContenderName = keyof typeof STAGEABLE;

export const CONTENDER_NAMES = Object.keys(CONTENDERS) as ContenderName[];
