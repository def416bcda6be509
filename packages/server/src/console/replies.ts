// What the console's routes and its page agree on. The page imports this file, so it may import only types.
import type {
  AuditEntry,
  Count,
  Device,
  Player,
  Rollback,
  SaveKey,
  StoredGrant,
  StoredSave,
  StoredVersion,
} from '../store/store';

export type {
  AuditEntry,
  Device,
  Player,
  Rollback as RollbackReply,
  SaveKey,
  StoredGrant as Grant,
  StoredVersion as Version,
};
export type HealthRow = Count & { at: number };

export interface GrantReply {
  created: boolean;
}

export interface PlayerReply extends Player {
  saves: StoredSave[];
  devices: Device[];
  grants: StoredGrant[];
  audit: AuditEntry[];
}

export interface HealthReply {
  from: number;
  steps: number;
  stepMs: number;
  rows: HealthRow[];
}

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

export const HEALTH_RANGES = {
  hour: { steps: 60, stepMs: MINUTE_MS },
  sixHours: { steps: 72, stepMs: 5 * MINUTE_MS },
  twoDays: { steps: 48, stepMs: HOUR_MS },
  month: { steps: 60, stepMs: 12 * HOUR_MS },
};
export type HealthRange = keyof typeof HEALTH_RANGES;
