import type { Admission } from './admission';

const ROUTES = ['/v1/sync', '/v1/save', '/v1/login', '/v1/player', '/health'];

export interface RouteCount {
  /** A route's path, or `other`. */
  route: string;
  status: number;
  count: number;
  /** The time that those requests took in all, until their replies were ready. */
  seconds: number;
}

/** What the players' port has done since the process started. */
export interface Traffic extends Admission {
  note(path: string, status: number, ms: number): void;
  counts(): RouteCount[];
}

export function countTraffic(admission: Admission): Traffic {
  const counts = new Map<string, RouteCount>();
  return {
    ...admission,
    note(path, status, ms) {
      const route = ROUTES.includes(path) ? path : 'other';
      const entry = counts.get(route + status) ?? { route, status, count: 0, seconds: 0 };
      entry.count += 1;
      entry.seconds += ms / 1000;
      counts.set(route + status, entry);
    },
    counts: () => [...counts.values()].map((entry) => ({ ...entry })),
  };
}
