import type { IncomingMessage, ServerResponse } from 'node:http';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Refusal } from '../refusal';
import { isLoopback, type Settings } from '../settings';

const PREFLIGHT_HEADERS = {
  'access-control-allow-methods': 'GET,PUT,POST',
  'access-control-allow-headers': 'authorization,content-type',
  'access-control-max-age': '7200',
};

/** With no list, only pages on loopback are allowed. */
function isAllowed(origin: string, allowed: string[] | undefined): boolean {
  if (allowed) return allowed.includes(origin) || allowed.includes('*');
  return URL.canParse(origin) && isLoopback(new URL(origin).hostname);
}

/** Lets an allowed page read the reply. Returns true if the request was a preflight, and has been answered. */
export function guardOrigin(
  { headers, method }: IncomingMessage,
  response: ServerResponse,
  allowed: string[] | undefined,
): boolean {
  const { origin } = headers;
  if (origin === undefined) return false;
  const mayRead = isAllowed(origin, allowed);
  if (mayRead) response.setHeader('access-control-allow-origin', origin).setHeader('vary', 'Origin');
  // Only preflights are refused: a minigame host may send an Origin of its own, and it sends no preflight.
  if (method !== 'OPTIONS') return false;
  if (!mayRead) throw new Refusal('origin_not_allowed', 'This origin is not in SAVEKIT_ALLOWED_ORIGINS');
  response.writeHead(204, PREFLIGHT_HEADERS).end();
  return true;
}

/** Counts in this instance's memory, so that a refusal costs the database nothing. */
export function rateGuard(perMinute: number, what: string): (key: string) => Promise<unknown> {
  const limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
  return (key) =>
    limiter.consume(key).catch(({ msBeforeNext }: RateLimiterRes) => {
      throw new Refusal('rate_limited', `Over the limit of ${perMinute} ${what} a minute`, msBeforeNext);
    });
}

/** Each trusted proxy appends the address that it saw. Whatever comes before those is the client's own word. */
export function clientAddress({ headers, socket }: IncomingMessage, { proxies, host }: Settings): string {
  // Players can reach a server on loopback only through a proxy.
  const trusted = proxies ?? (isLoopback(host) ? 1 : 0);
  const forwarded = headers['x-forwarded-for']?.toString().split(',') ?? [];
  const hops = [...forwarded, socket.remoteAddress ?? ''];
  return (hops[Math.max(0, hops.length - 1 - trusted)] as string).trim();
}
