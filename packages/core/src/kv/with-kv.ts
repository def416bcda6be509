import type { Host, KV } from './kv';

/** The same host with another KV. The host may be a class instance, whose hooks are inherited and need their `this`. */
export function withKV<Replacement extends KV>(host: Host, kv: Replacement): Host & { kv: Replacement } {
  return Object.assign({}, host, {
    kv,
    name: host.name,
    limits: host.limits,
    shared: host.shared,
    storageId: host.storageId,
    hasKeyList: host.hasKeyList?.bind(host),
    isHidden: host.isHidden?.bind(host),
    onHide: host.onHide?.bind(host),
    onShow: host.onShow?.bind(host),
    onStorage: host.onStorage?.bind(host),
  });
}
