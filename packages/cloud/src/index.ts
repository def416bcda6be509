export * from './backends/index';
export type { CopyContents, CopyFailure } from './copy';
export { isCloudCopy, readCloudCopy } from './copy';
export { generation } from './merge/index';
export type { Receipt } from './receipts';
export { type CloudRescueFailure, type CloudRescueOffer, cloudRescue } from './rescue';
export { rollbackCopy } from './rollback-copy';
export { syncSave } from './sync';
export type * from './types';
