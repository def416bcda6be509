export {
  type AlipayApi,
  alipayHost,
  baiduHost,
  bilibiliHost,
  kuaishouHost,
  qqHost,
  quickGameHost,
  taobaoHost,
  taptapHost,
  tiktokHost,
  type VivoApi,
  vivoHost,
} from './adapters';
export { autoHost } from './auto-host';
export { type DetectedHost, detectHost, type HostName } from './detect';
export type { ItemStorage, KeyArgumentApi } from './shapes';
