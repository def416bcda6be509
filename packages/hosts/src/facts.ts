import { causeOfError, type HostLimits, type WriteFailure } from '@savekit/core';
import {
  type HostStorage,
  itemStorage,
  keyArgumentStorage,
  type ObjectDialect,
  objectArgumentStorage,
} from './shapes';

// What is known of each host. docs/hosts/README.md says how sure each fact is.

export interface HostFacts {
  name: string;
  /** The shape of the storage calls. */
  storage(api: never): HostStorage;
  limits: HostLimits;
  /** Whether the host's words or numbers for "full" are known. */
  knowsErrors?: boolean;
  /** Whether the key list may not work, and writing `''` may delete the key. */
  isBarelyKnown?: boolean;
}

const WECHAT_LIMITS: HostLimits = { entryBytes: 1_048_576, totalBytes: 10_485_760 };
const ALIPAY_LIMITS: HostLimits = { entryBytes: 204_800, totalBytes: 10_485_760 };
/** Keys well under the smallest limit that any host is known to have. The host itself says when it is full. */
const UNKNOWN_LIMITS: HostLimits = { entryBytes: 65_536, totalBytes: Infinity };

const ALIPAY_NOT_FOUND = 11;
const ALIPAY_CAUSES: Record<number, WriteFailure> = { 12: 'full', 14: 'entry_too_large' };

const ALIPAY_DIALECT: ObjectDialect = {
  valueField: 'data',
  removeCall: 'removeStorageSync',
  valueIn(answer) {
    const { error, data } = Object(answer);
    const failure = Number(error) !== ALIPAY_NOT_FOUND && ALIPAY_DIALECT.errorIn(answer);
    if (failure) throw failure;
    return data;
  },
  errorIn(answer) {
    const { success, error, errorMessage } = Object(answer);
    if (!error && success !== false) return undefined;
    return Object.assign(new Error(errorMessage ?? `Storage error ${error}`), { error });
  },
};

const VIVO_DIALECT: ObjectDialect = {
  valueField: 'value',
  removeCall: 'deleteStorageSync',
  valueIn: (answer) => answer,
  errorIn: (answer) =>
    typeof answer === 'string' && answer && answer !== 'success' ? new Error(answer) : undefined,
};

const alipayStorage = (my: object): HostStorage => ({
  ...objectArgumentStorage(my, ALIPAY_DIALECT),
  causeOf: (thrown) => ALIPAY_CAUSES[Object(thrown).error] ?? causeOfError(thrown),
});

const vivoStorage = (qg: object): HostStorage => objectArgumentStorage(qg, VIVO_DIALECT);

export const KUAISHOU: HostFacts = { name: 'kuaishou', storage: keyArgumentStorage, limits: WECHAT_LIMITS };
export const BILIBILI: HostFacts = { name: 'bilibili', storage: keyArgumentStorage, limits: WECHAT_LIMITS };
export const TAPTAP: HostFacts = { name: 'taptap', storage: keyArgumentStorage, limits: WECHAT_LIMITS };
export const QQ: HostFacts = { name: 'qq', storage: keyArgumentStorage, limits: UNKNOWN_LIMITS };
export const TIKTOK: HostFacts = {
  name: 'tiktok',
  storage: keyArgumentStorage,
  limits: UNKNOWN_LIMITS,
  isBarelyKnown: true,
};
export const BAIDU: HostFacts = {
  name: 'baidu',
  storage: keyArgumentStorage,
  limits: { entryBytes: UNKNOWN_LIMITS.entryBytes, totalBytes: 10_485_760 },
  knowsErrors: true,
};
export const ALIPAY: HostFacts = {
  name: 'alipay',
  storage: alipayStorage,
  limits: ALIPAY_LIMITS,
  knowsErrors: true,
};
export const TAOBAO: HostFacts = { name: 'taobao', storage: alipayStorage, limits: ALIPAY_LIMITS };
export const VIVO: HostFacts = {
  name: 'vivo',
  storage: vivoStorage,
  limits: UNKNOWN_LIMITS,
  isBarelyKnown: true,
};
export const QUICK_GAME: HostFacts = {
  name: 'quickGame',
  storage: itemStorage,
  limits: UNKNOWN_LIMITS,
  isBarelyKnown: true,
};
