interface State {
  version: number;
  once?: { id: string }[];
}

/** The `once` ids, such as grants and paid orders, that the latest state has and an earlier state lacks. */
export function takenBack(latest: State, earlier: State): string[] {
  const kept = new Set(earlier.once?.map(({ id }) => id));
  return (latest.once ?? []).map(({ id }) => id).filter((id) => !kept.has(id));
}
