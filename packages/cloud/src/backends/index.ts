export type { Backend, BackendError, BackendReason, CloudCopy, SaveAddress } from './backend';
export { asBackendError, backendError } from './backend';
export { type HttpBackend, type HttpBackendOptions, httpBackend } from './http';
export type { Login, LoginApi, VendorLoginOptions } from './login';
export {
  bilibiliLogin,
  customLogin,
  douyinLogin,
  guestLogin,
  kuaishouLogin,
  qqLogin,
  taptapLogin,
  tokenLogin,
  wechatLogin,
} from './login';
export type { BackendCall, MemoryBackend, NetworkFault } from './memory';
export { memoryBackend } from './memory';
export type { Fetch, RequestApi } from './transport';
export { type WechatCloudOptions, wechatCloudBackend } from './wechat-cloud';
