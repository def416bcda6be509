import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const BYTES_A_COLLECTION = 4 * 2 ** 20;

let collect: (() => void) | undefined;
let uncollectedBytes = 0;

/**
 * A large save leaves several copies of itself as garbage, and Node lets hundreds of megabytes of such garbage
 * gather. Collecting it here, which takes some milliseconds, makes the bound on bytes in flight a bound on memory.
 */
export function noteLargeTransfer(bytes: number): void {
  uncollectedBytes += bytes;
  if (uncollectedBytes < BYTES_A_COLLECTION) return;
  uncollectedBytes = 0;
  if (!collect) {
    setFlagsFromString('--expose-gc');
    collect = runInNewContext('gc') as () => void;
  }
  setImmediate(collect);
}
