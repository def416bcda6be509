import { type Host, type MinigameEventApi, minigameEvents, type RawStorage, verifiedKV } from '@savekit/core';
import { withDoubtfulKeyList } from './doubtful-key-list';
import { withMarkedEmptyValues } from './empty-values';
import {
  ALIPAY,
  BAIDU,
  BILIBILI,
  type HostFacts,
  KUAISHOU,
  QQ,
  QUICK_GAME,
  TAOBAO,
  TAPTAP,
  TIKTOK,
  VIVO,
} from './facts';
import { hasCall, readGlobal } from './globals';
import { type ItemStorage, type KeyArgumentApi, withUnknownErrors } from './shapes';

/** The calls that are used of Alipay's and Taobao's `my`. */
export interface AlipayApi extends MinigameEventApi {
  getStorageSync(options: { key: string }): unknown;
  setStorageSync(options: { key: string; data: string }): unknown;
  removeStorageSync(options: { key: string }): unknown;
  getStorageInfoSync(): unknown;
}

/** The calls that are used of vivo's `qg`. */
export interface VivoApi extends MinigameEventApi {
  getStorageSync(options: { key: string }): unknown;
  setStorageSync(options: { key: string; value: string }): unknown;
  deleteStorageSync(options: { key: string }): unknown;
  getStorageInfoSync?(): unknown;
}

function storageOf(facts: HostFacts, api: object | undefined): Pick<Host, 'kv' | 'hasKeyList'> {
  // With no `api` every call throws, which is how storage comes to be unavailable.
  let storage = facts.storage(api as never);
  if (!facts.knowsErrors) storage = withUnknownErrors(storage);
  if (storage.keys && !facts.isBarelyKnown) return { kv: verifiedKV(storage as RawStorage) };
  // The list is kept beneath the marks, where a blank read can only be a missing key.
  const listed = withDoubtfulKeyList(storage);
  return { kv: verifiedKV(withMarkedEmptyValues(listed)), hasKeyList: listed.hasKeyList };
}

function hostFrom(
  facts: HostFacts,
  storageApi: object | undefined,
  eventApi: MinigameEventApi | undefined = storageApi,
): Host {
  return {
    name: facts.name,
    ...storageOf(facts, storageApi),
    limits: { ...facts.limits },
    storageId: storageApi,
    ...minigameEvents(eventApi),
  };
}

/** Alipay's storage and its hide and show events. Without `my`, storage is reported as unavailable. */
export const alipayHost = (my = readGlobal<AlipayApi>('my')): Host => hostFrom(ALIPAY, my);

/** Taobao's storage and its hide and show events. Without `my`, storage is reported as unavailable. */
export const taobaoHost = (my = readGlobal<AlipayApi>('my')): Host => hostFrom(TAOBAO, my);

/** Kuaishou's storage and its hide and show events. Without `ks`, storage is reported as unavailable. */
export const kuaishouHost = (ks = readGlobal<KeyArgumentApi>('ks')): Host => hostFrom(KUAISHOU, ks);

/** QQ's storage and its hide and show events. Without `qq`, storage is reported as unavailable. */
export const qqHost = (qq = readGlobal<KeyArgumentApi>('qq')): Host => hostFrom(QQ, qq);

/** Bilibili's storage and its hide and show events. Without `bl`, storage is reported as unavailable. */
export const bilibiliHost = (bl = readGlobal<KeyArgumentApi>('bl')): Host => hostFrom(BILIBILI, bl);

/** Baidu's storage and its hide and show events. Without `swan`, storage is reported as unavailable. */
export const baiduHost = (swan = readGlobal<KeyArgumentApi>('swan')): Host => hostFrom(BAIDU, swan);

/** TikTok's storage and its hide and show events. Without `TTMinis.game`, storage is reported as unavailable. */
export const tiktokHost = (api = readGlobal<KeyArgumentApi>('TTMinis.game')): Host => hostFrom(TIKTOK, api);

/** TapTap's storage and its hide and show events. Without `tap`, storage is reported as unavailable. */
export const taptapHost = (tap = readGlobal<KeyArgumentApi>('tap')): Host => hostFrom(TAPTAP, tap);

/** vivo's storage and its hide and show events. Without `qg`, storage is reported as unavailable. */
export const vivoHost = (qg = readGlobal<VivoApi>('qg')): Host => hostFrom(VIVO, qg);

/** The object that has a quick game's events: Huawei's `hbs`, or else `qg`. */
export function quickGameApi(): MinigameEventApi | undefined {
  return [readGlobal('hbs'), readGlobal('qg')].find((api) => hasCall(api, 'onHide')) ?? readGlobal('qg');
}

/** OPPO, Huawei and Xiaomi: the global `localStorage`, with the hide and show events of `qg` or `hbs`. */
export function quickGameHost(
  api: MinigameEventApi | undefined = quickGameApi(),
  storage = readGlobal<ItemStorage>('localStorage') ??
    readGlobal<{ localStorage?: ItemStorage }>('window')?.localStorage,
): Host {
  return hostFrom(QUICK_GAME, storage, api);
}
