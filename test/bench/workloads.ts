import { type Edit, editByCopy, editInPlace, type State } from './contenders/contender';
import { pick, seeded } from './random';

/** Plays one step. It gives the edits to save, or makes them in place and gives none. */
export type Step = (state: State) => Edit[];

const HOT_NUMBERS = 8;
const LONG_LIST_ITEMS = 1000;

/** The numbers that adding to would change. */
export function numbersIn(node: unknown, path: string[] = [], found: Edit[] = []): Edit[] {
  if (typeof node === 'number' && Math.abs(node) < 1e15) found.push({ path, value: node });
  else if (typeof node === 'object' && node) {
    for (const [key, child] of Object.entries(node)) numbersIn(child, path.concat(key), found);
  }
  return found;
}

export function raise(number: Edit): Edit {
  number.value = (number.value as number) + 1;
  return { ...number };
}

function usual(first: State): () => Edit[] {
  const random = seeded(1);
  let numbers = numbersIn(first);
  if (!numbers.length) numbers = numbersIn(Object.assign(first, { gold: 0, level: 0, energy: 0 }));
  const hot = Array.from({ length: HOT_NUMBERS }, () => pick(random, numbers));
  return () => {
    const one = random(HOT_NUMBERS);
    const another = (one + 1 + random(HOT_NUMBERS - 1)) % HOT_NUMBERS;
    return ([hot[one], hot[another], pick(random, numbers)] as Edit[]).map(raise);
  };
}

function onLongList(first: State, shift: boolean): Step {
  let count = 0;
  const entry = () => ({ id: count++, kind: 'merge', gold: (count * 37) % 1000 });
  first.history = Array.from({ length: LONG_LIST_ITEMS }, entry);
  return (state) => {
    if (shift) state.history.shift();
    state.history.push(entry());
    return [];
  };
}

/** Each takes the first state, to which it may add what it needs, and plays the same steps every time. */
export const WORKLOADS = {
  usual,
  everything(first: State): Step {
    const numbers = numbersIn(first);
    return (state) => {
      editInPlace(state, numbers.map(raise));
      return [];
    };
  },
  append: (first: State) => onLongList(first, false),
  shift: (first: State) => onLongList(first, true),
  immutable(first: State): Step {
    const next = usual(first);
    return (state) => [{ path: [], value: editByCopy(state, next()) }];
  },
};

export type Workload = keyof typeof WORKLOADS;
