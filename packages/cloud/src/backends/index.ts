export type { Backend, BackendError, BackendReason, CloudCopy, SaveAddress } from './backend';
export { asBackendError, backendError } from './backend';
export {
  type DouyinCloudOptions,
  douyinCloudBackend,
  type WechatCloudRunOptions,
  wechatCloudRunBackend,
} from './containers';
export type { Grant, GrantResult, HealthReport, SyncReply, SyncRequest } from './exchange';
export { type HttpBackendOptions, httpBackend } from './http';
export {
  bilibiliLogin,
  customLogin,
  douyinLogin,
  guestLogin,
  kuaishouLogin,
  type Login,
  type LoginApi,
  qqLogin,
  taptapLogin,
  tokenLogin,
  type VendorLoginOptions,
  wechatLogin,
} from './login';
export type { BackendCall, MemoryBackend, NetworkFault } from './memory';
export { memoryBackend } from './memory';
export { applyPatch, makePatch, type Patch } from './patch';
export type { HttpBackend } from './server';
export type { Fetch, RequestApi } from './transport';
export { type WechatCloudOptions, wechatCloudBackend } from './wechat-cloud';
