export { readBase } from './base';
export { applyEffect, type Carrying, isSharedAlike, withEffect } from './carry';
export { checkRules } from './check-rules';
export { detach } from './detach';
export { deviceFingerprint } from './device';
export { addsAmounts, grantOnceId, idsOf, isGrant, newOnce, settleOnce } from './once';
export { isFaithful } from './replay-check';
export { judgeSecondRun } from './replay-parts';
export { compileRules, generation, type Scope as Rules } from './rules';
export {
  isSameProgress,
  type MergeInput,
  type MergeResult,
  mergeSaves,
  refillFields,
  withDeviceValues,
} from './saves';
export type {
  Generation,
  MergeCause,
  MergedSaves,
  MergeFunction,
  MergeRule,
  MergeRules,
  NamedRule,
  Unmerged,
} from './types';
