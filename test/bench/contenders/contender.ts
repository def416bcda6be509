// biome-ignore lint/suspicious/noExplicitAny: a save here is any JSON, reached by computed paths
export type State = Record<string, any>;

/** Puts a value at a path. */
export interface Edit {
  path: string[];
  value: unknown;
}

/** The part of localStorage that the contenders use. */
export interface TextStorage {
  readonly length: number;
  key(index: number): string | null;
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

export interface Game {
  storage: TextStorage;
  /** Which of savekit's adapters goes over the storage. The peers use it directly. */
  adapter: 'browser' | 'wechat';
  version: number;
  defaults(): State;
  /** From the version before this one. */
  migrate?(old: State): State;
  /** Gets whatever the library tells the game through a result, an event or an error hook. */
  onProblem(problem: unknown): void;
  /** savekit's timer. Off unless a measure is about it. */
  autosaveMs?: number;
}

export interface Session {
  state(): State;
  /** Makes the edits in the library's own way. They are in storage once this has returned or resolved. */
  save(edits: Edit[]): unknown;
  close?(): void;
}

export interface Contender {
  label: string;
  open(game: Game): Session | Promise<Session>;
}

export const KEY = 'game';

/** An empty path replaces the whole state. */
export function editInPlace(state: State, edits: Edit[]): State {
  let root = state;
  for (const { path, value } of edits) {
    const last = path.length - 1;
    let parent = root;
    for (let depth = 0; depth < last; depth++) parent = parent[path[depth] as string];
    if (last < 0) root = value as State;
    else parent[path[last] as string] = value;
  }
  return root;
}

/** The engine's own spread. Compiled for ES2017, a spread takes longer than the saving which is being measured. */
const spread = new Function('node', 'return { ...node };') as (node: State) => State;

function copyWith(node: State, edit: Edit, depth: number, copies: Set<State>): State {
  const key = edit.path[depth];
  if (key === undefined) return edit.value as State;
  let copy = node;
  if (!copies.has(node)) copy = Array.isArray(node) ? node.slice() : spread(node);
  copies.add(copy);
  copy[key] = copyWith(node[key], edit, depth + 1, copies);
  return copy;
}

/** Copies each container on the edits' paths once, as a reducer does. */
export function editByCopy(state: State, edits: Edit[]): State {
  const copies = new Set<State>();
  return edits.reduce((next, edit) => copyWith(next, edit, 0, copies), state);
}

/** What a game does by hand where the library has no versions: it keeps one in its state. */
export function migrateByHand(game: Game, stored: State | null): State {
  if (!stored) return { ...game.defaults(), schemaVersion: game.version };
  if (!game.migrate || stored.schemaVersion >= game.version) return stored;
  return { ...game.migrate(stored), schemaVersion: game.version };
}
