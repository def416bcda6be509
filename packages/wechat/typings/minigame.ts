import type { MinigameApi } from '@savekit/core';
import { wechatHost } from '../src/index';

// The lifecycle calls are optional to the adapter, so prove that a minigame has them under these names.
wechatHost(wx satisfies Required<Omit<MinigameApi, `${'on' | 'off'}App${'Hide' | 'Show'}`>>);

// @ts-expect-error The vendor's types are in force: with `any` in their place this would pass.
wechatHost(wx.env);
