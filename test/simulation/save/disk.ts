/** A write, or with no value a removal. */
export type DiskWrite = { key: string; value?: unknown };

/** The changes to a mock's storage, in order. */
export function diskUnder(entries: Map<string, unknown>) {
  let onDisk = Object.fromEntries(entries);
  let settled = 0;
  const writes: DiskWrite[] = [];

  const noting =
    (change) =>
    (key: string, ...rest) => {
      change(key, ...rest);
      writes.push(entries.has(key) ? { key, value: entries.get(key) } : { key });
    };

  return {
    writes,
    /** The same mock `wx`, `tt` or window, with its writes recorded here. */
    watch(api) {
      if (!api.document) {
        return {
          ...api,
          setStorageSync: noting(api.setStorageSync),
          removeStorageSync: noting(api.removeStorageSync),
        };
      }
      const { setItem, removeItem } = api.localStorage;
      const localStorage = Object.create(api.localStorage);
      return {
        ...api,
        localStorage: Object.assign(localStorage, {
          setItem: noting(setItem),
          removeItem: noting(removeItem),
        }),
      };
    },
    /** Everything so far has reached the disk. */
    settle() {
      onDisk = Object.fromEntries(entries);
      settled = writes.length;
    },
    unsettled: () => writes.length - settled,
    /** The storage after a crash at write `end`. Of the last `window` writes, `reached` is asked by how far back each is. */
    afterCrash(end: number, window: number, reached: (back: number) => boolean) {
      const disk = { ...onDisk };
      writes.slice(0, end).forEach(({ key, value }, index) => {
        if (index < settled || (index >= end - window && !reached(end - 1 - index))) return;
        if (value === undefined) delete disk[key];
        else disk[key] = value;
      });
      return disk;
    },
  };
}
