import { mockWindow } from '@savekit/testing';

// Tabs as Chromium has them. Each tab reads and writes its own copy of localStorage. Its writes join one
// queue, and another tab takes them in only between its own tasks. Until its own write to a key has come
// round, a tab ignores other tabs' writes to that key.

interface Write {
  from: object;
  key: string;
  /** Null for a removal. */
  value: string | null;
}

export function browserWithLateWrites(options = {}) {
  const queue: Write[] = [];
  const entries = new Map<string, string>(Object.entries(options.entries ?? {}));
  const apply = (target, { key, value }: Write) =>
    value === null ? target.delete(key) : target.set(key, value);

  function openTab() {
    const page = mockWindow({ ...options, entries: Object.fromEntries(entries) });
    const own = page.localStorage;
    const storageListeners = new Set<(event: object) => void>();
    let taken = queue.length;

    function send(key: string, value: string | null) {
      const write = { from: page, key, value };
      queue.push(write);
      apply(entries, write);
    }

    const localStorage = {
      get length() {
        return own.length;
      },
      key: own.key,
      getItem: own.getItem,
      setItem(key, value) {
        const before = page.mock.entries.get(key);
        own.setItem(key, value);
        if (value !== before) send(key, value);
      },
      removeItem(key) {
        const wasThere = page.mock.entries.has(key);
        own.removeItem(key);
        if (wasThere) send(key, null);
      },
    };

    return {
      mock: page.mock,
      window: {
        localStorage,
        document: page.document,
        addEventListener: (type, listener) =>
          type === 'storage' ? storageListeners.add(listener) : page.addEventListener(type, listener),
        removeEventListener: (type, listener) =>
          type === 'storage' ? storageListeners.delete(listener) : page.removeEventListener(type, listener),
      },
      /** How many writes of other tabs this tab has not taken in. */
      behind: () => queue.slice(taken).filter(({ from }) => from !== page).length,
      /** Takes in the next writes, and then fires their storage events. */
      receive(count = queue.length - taken) {
        const events = [];
        for (const write of queue.slice(taken, taken + count)) {
          taken++;
          const isOverwritten = queue
            .slice(taken)
            .some(({ from, key }) => from === page && key === write.key);
          if (write.from === page || isOverwritten) continue;
          apply(page.mock.entries, write);
          events.push({ key: write.key, newValue: write.value, storageArea: localStorage });
        }
        for (const event of events) for (const listener of [...storageListeners]) listener(event);
      },
    };
  }

  return { openTab, stored: () => Object.fromEntries(entries) };
}
