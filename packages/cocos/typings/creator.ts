import { type Game, game, sys } from 'cc';
import { cocosHost } from '../src/index';

cocosHost({ sys, game });

// The adapter spells these out, so that it need not import the engine.
'game_on_hide' satisfies typeof Game.EVENT_HIDE;
'game_on_show' satisfies typeof Game.EVENT_SHOW;
[
  'WECHAT_GAME',
  'BYTEDANCE_MINI_GAME',
  'ALIPAY_MINI_GAME',
  'TAOBAO_MINI_GAME',
  'TAOBAO_CREATIVE_APP',
  'VIVO_MINI_GAME',
  'OPPO_MINI_GAME',
  'HUAWEI_QUICK_GAME',
  'XIAOMI_QUICK_GAME',
] satisfies `${typeof sys.platform}`[];

// @ts-expect-error The vendor's types are in force: with `any` in their place this would pass.
cocosHost({ sys: game, game });
