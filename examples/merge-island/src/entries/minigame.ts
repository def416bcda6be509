import {
  bilibiliLogin,
  douyinLogin,
  httpBackend,
  kuaishouLogin,
  type Login,
  type LoginApi,
  qqLogin,
  taptapLogin,
  wechatLogin,
} from '@savekit/cloud';
import { autoHost, detectHost, type HostName } from '@savekit/hosts';
import { startGame } from '../app/game';
import { minigamePlatform, type ScreenApi } from '../platform/minigame';

declare const SAVE_SERVER: string;

/** On the other hosts the game has no login, and saves on the device only. */
const LOGINS: Partial<Record<HostName, (api: LoginApi) => Login>> = {
  wechat: wechatLogin,
  douyin: douyinLogin,
  kuaishou: kuaishouLogin,
  qq: qqLogin,
  bilibili: bilibiliLogin,
  taptap: taptapLogin,
};

const detected = detectHost();
if (!detected) throw new Error('This bundle runs on minigame hosts only');
const api = detected.api as ScreenApi & LoginApi;

const platform = minigamePlatform(api, autoHost());
const login = LOGINS[detected.name];
if (SAVE_SERVER && login) {
  platform.cloud = { account: detected.name, backend: httpBackend({ url: SAVE_SERVER, login: login(api) }) };
}
startGame(platform);
