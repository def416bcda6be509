/** One numbered state of something, for `pickNewer`. */
export interface Revision<Payload = unknown> {
  rev: number;
  payload: Payload;
}

/** The higher `rev`, and `local` on a tie. Right only for copies in one line of descent. */
export function pickNewer<Copy extends Revision>(local: Copy | null, cloud: Copy | null): Copy | null {
  if (!local || !cloud) return local || cloud;
  return rank(cloud) > rank(local) ? cloud : local;
}

function rank({ rev }: Revision): number {
  return Number.isInteger(rev) ? rev : -Infinity;
}
