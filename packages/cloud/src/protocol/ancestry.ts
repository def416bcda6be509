// A crash can lose a device's record of an upload that has left. The upload's receipt then proves what it was built
// on: each launch stores states in one line, so a state is an ancestor if its launch is named with a later rev.

/** One state of the save, by the launch that stored it. */
export interface StoredState {
  writer: string;
  rev: number;
}

/** For a receipt's `from`: the state that this launch opened, and the state that it uploads. */
export function nameStates(states: StoredState[]): string {
  return states.map(({ writer, rev }) => `${writer}@${rev}`).join();
}

export function isAncestor(state: StoredState, from = ''): boolean {
  return from.split(',').some((named) => {
    const [writer, rev] = named.split('@');
    return writer !== '' && writer === state.writer && state.rev <= Number(rev);
  });
}
