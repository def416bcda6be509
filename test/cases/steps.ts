import { Session } from 'node:inspector';

// Counts work in place of timing it, so that a test of growth gives the same answer on any machine.

/** The engine runs these without entering any block of code, so each is charged the items that it goes through. */
const NATIVE_STEPS = {
  indexOf: (list, found) => (found < 0 ? list.length : found),
  includes: (list) => list.length,
  slice: (_, result) => result.length,
  concat: (_, result) => result.length,
  splice: (list) => list.length,
};

const session = new Session();
session.connect();
session.post('Profiler.enable');
session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });

/** The blocks of code that have run since the last call. */
function takeBlocks(): number {
  let blocks = 0;
  session.post('Profiler.takePreciseCoverage', (_, { result }) => {
    for (const { functions } of result) {
      for (const { ranges } of functions) for (const { count } of ranges) blocks += count;
    }
  });
  return blocks;
}

export function stepsOf(work: () => void): number {
  let steps = 0;
  const originals = Object.keys(NATIVE_STEPS).map((name) => [name, Array.prototype[name]]);
  for (const [name, original] of originals) {
    Array.prototype[name] = function (...args) {
      const result = Reflect.apply(original, this, args);
      steps += NATIVE_STEPS[name](this, result);
      return result;
    };
  }
  takeBlocks();
  try {
    work();
  } finally {
    for (const [name, original] of originals) Array.prototype[name] = original;
  }
  return steps + takeBlocks();
}
