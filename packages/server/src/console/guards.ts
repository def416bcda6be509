import { isIP } from 'node:net';
import type { MiddlewareHandler } from 'hono';
import { Refusal } from '../refusal';

/** The page may load only its own script and style, may never be framed, and cannot turn any text into markup. */
const HEADERS = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
  'x-frame-options': 'DENY',
  'x-content-type-options': 'nosniff',
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
  'cache-control': 'no-store',
};

export const protectiveHeaders: MiddlewareHandler = async (context, next) => {
  await next();
  for (const [name, value] of Object.entries(HEADERS)) context.res.headers.set(name, value);
};

const urlOf = (text: string): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined);

/** A site can point its own name at this machine (DNS rebinding), so a name must be listed. An address cannot be rebound. */
export function hostGuard(hostNames: string[]): MiddlewareHandler {
  return (context, next) => {
    const name = urlOf(`http://${context.req.header('host') ?? ''}`)?.hostname ?? '';
    if (name === 'localhost' || isIP(name.replace(/^\[|\]$/g, '')) || hostNames.includes(name)) return next();
    throw new Refusal('origin_not_allowed', 'This host name is not in SAVEKIT_CONSOLE_HOST_NAMES');
  };
}

/**
 * The console sets no cookie, so a request from another site carries no credential in the first place.
 * This guard also keeps such a site from guessing keys, or from using up the guesses of a real operator.
 */
export function sameOriginGuard(hostNames: string[]): MiddlewareHandler {
  return (context, next) => {
    const { origin, host, 'sec-fetch-site': site = 'none' } = context.req.header();
    const from = urlOf(origin ?? '');
    // A proxy may replace the Host header, so a listed name is also the console's own.
    const isOwnOrigin =
      origin === undefined || (from && (from.host === host || hostNames.includes(from.hostname)));
    if (isOwnOrigin && (site === 'same-origin' || site === 'none')) return next();
    throw new Refusal(
      'origin_not_allowed',
      'Only the console itself may call this. Behind a proxy, set SAVEKIT_CONSOLE_HOST_NAMES.',
    );
  };
}
