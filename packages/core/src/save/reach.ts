import { attempt } from '../kv/attempt';
import { isPlain } from '../values/objects';

// Comparing the data cannot show `data.vip = true` on a player who is a VIP already. Watching the fields can.
// Some hosts lack `Proxy`, and a proxy is not the object that the game holds, so the fields get accessors for the length of one call.

/** Runs `use`, and gives the paths of the values that it read or wrote. A list, a Map or an instance is one value. */
export function valuesReachedBy(root: object, use: () => void): string[][] {
  const reached = new Set<string[]>();
  const watched = new Set<object>();
  const undos: (() => void)[] = [];
  let isRunning = true;

  function watchField(object: object, name: string, path: string[]): void {
    const field = Object.getOwnPropertyDescriptor(object, name) ?? {};
    if (!field.writable || !field.configurable) return;
    function get(): unknown {
      if (isPlain(field.value)) watch(field.value, path);
      else reached.add(path);
      return field.value;
    }
    // `this` may be a clone or an heir of the object. A sealed object has to keep the accessors.
    function set(this: object, value: unknown): void {
      reached.add(path);
      if (!attempt(() => Object.defineProperty(this, name, { ...field, value }))) field.value = value;
    }
    Object.defineProperty(object, name, { get, set });
    undos.push(() => {
      if (Object.getOwnPropertyDescriptor(object, name)?.get === get)
        Object.defineProperty(object, name, field);
    });
  }

  function watch(object: object, path: string[]): void {
    if (!isRunning || watched.has(object)) return;
    watched.add(object);
    for (const name of Object.keys(object)) watchField(object, name, path.concat(name));
  }

  try {
    watch(root, []);
    use();
  } finally {
    isRunning = false;
    // The call may have sealed or frozen an object.
    for (const undo of undos) attempt(undo);
  }
  return Array.from(reached);
}
