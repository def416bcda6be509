import type { Save } from '@savekit/core';
import type { HealthReport } from './backends/exchange';

const MOST_NAMES = 32;
const LAUNCH_ID_CHARS = 8;

/** The counts that syncs carry to the server. They hold no player data. */
export interface Health {
  count(name: string): void;
  /** Undefined when the server has heard it all. More flushes alone are no news, so that an idle sync stays small. */
  news(): HealthReport | undefined;
  delivered(report: HealthReport): void;
}

export function trackHealth(save: Save, launchId: string, gameVersion: string | undefined): Health {
  const { addon } = save;
  const own: Record<string, number> = {};
  let heard = '';
  const newsIn = (counts: HealthReport['counts']): string => JSON.stringify({ ...counts, flushes: 0 });

  return {
    count(name) {
      own[name] = (own[name] ?? 0) + 1;
    },
    news() {
      const { origin, flushes, failures, problems } = addon.counts();
      const counts: HealthReport['counts'] = { [`open.${origin}`]: 1, flushes };
      for (const [prefix, group] of [
        ['flush_failed.', failures],
        ['problem.', problems],
        ['', own],
      ] as const) {
        for (const [name, count] of Object.entries(group)) {
          if (Object.keys(counts).length < MOST_NAMES) counts[prefix + name] = count;
        }
      }
      if (newsIn(counts) === heard) return undefined;
      const version = gameVersion ?? String(addon.definition.version);
      return {
        launch: launchId.slice(0, LAUNCH_ID_CHARS),
        host: addon.host.name ?? 'unknown',
        version,
        counts,
      };
    },
    delivered({ counts }) {
      heard = newsIn(counts);
    },
  };
}
