import type { DetectedHost } from '@savekit/hosts';

/** These name the phone and the host's version, and nothing about the player. */
const SYSTEM_FIELDS = ['brand', 'model', 'system', 'platform', 'version', 'SDKVersion', 'userAgent'];

/** WeChat deprecates `getSystemInfoSync` for the first two. */
const SYSTEM_CALLS = [['getDeviceInfo', 'getAppBaseInfo'], ['getSystemInfoSync']];

function answersOf(api: Record<string, unknown>, calls: string[]): object[] {
  const answers: object[] = [];
  for (const call of calls) {
    try {
      answers.push((api[call] as () => object)());
    } catch {
      // This host has no such call.
    }
  }
  return answers;
}

/** What the host says about the phone, as far as it says anything. */
export function describeSystem(detected: DetectedHost | null): Record<string, string> {
  const api = Object(detected?.api);
  const described: Record<string, string> = {};
  for (const calls of SYSTEM_CALLS) {
    const info = Object.assign({ userAgent: api.navigator?.userAgent }, ...answersOf(api, calls));
    for (const field of SYSTEM_FIELDS) if (typeof info[field] === 'string') described[field] = info[field];
    if (described.model) break;
  }
  return described;
}
