import { expect, it } from 'vitest';
import { asBackendError, backendError } from './backend';

it.each([
  [
    backendError('rate_limited', 'slow down', 900),
    { reason: 'rate_limited', message: 'slow down', retryAfterMs: 900 },
  ],
  [new TypeError('Failed to fetch'), { reason: 'offline', message: 'Failed to fetch' }],
  [
    { errMsg: 'request:fail', reason: 'anything' },
    { reason: 'offline', message: 'request:fail' },
  ],
  [new TypeError('Load failed'), { reason: 'offline' }],
  [new TypeError('NetworkError when attempting to fetch resource.'), { reason: 'offline' }],
  [
    new TypeError("Cannot read properties of undefined (reading 'network')"),
    { reason: 'backend_failed', message: "Cannot read properties of undefined (reading 'network')" },
  ],
  [new ReferenceError('db is not defined'), { reason: 'backend_failed' }],
  [{ errMsg: 'request:fail url not in domain list' }, { reason: 'misconfigured' }],
  [{ errNo: 21100, errMsg: 'request:fail url is not valid domain' }, { reason: 'misconfigured' }],
  [{ errNo: 10501, errMsg: 'request:fail app in background' }, { reason: 'offline' }],
  [{ errMsg: 'request:fail timeout {"name":"invalid url"}' }, { reason: 'offline' }],
  ['text', { reason: 'offline', message: 'text' }],
  [undefined, { reason: 'offline', message: 'undefined' }],
])('reads the rejection %#', (thrown, expected) => {
  expect(asBackendError(thrown)).toMatchObject(expected);
});
