export { entryBytes, utf8Bytes } from './bytes';
export { type DegradeKV, degradeKV, type Essential } from './degrade';
export { causeOfError, isNotFoundError } from './host-errors';
export { type MinigameEventApi, minigameEvents } from './host-event';
export {
  type Cancel,
  CHECK_KEY_PREFIX,
  type Host,
  type HostLimits,
  type KV,
  SAVE_KEY_PREFIX,
  type WriteFailure,
} from './kv';
export { memoryHost, memoryKV } from './memory';
export { type MinigameApi, type MinigameOptions, minigameHost, minigameStorage } from './minigame';
export { type BrowserEvents, type BrowserWindow, pageEvents } from './page-events';
export { pickNewer, type Revision } from './pick-newer';
export { type PriorityOf, type QuotaKV, type QuotaOptions, quotaKV } from './quota';
export { type RawStorage, verifiedKV } from './verified';
export { type WebStorage, webStorageKV } from './web-storage';
export { type QuotaHost, type WithQuotaOptions, withQuota } from './with-quota';
export { protect } from './write-rules';
