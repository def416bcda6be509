import { getConnInfo } from '@hono/node-server/conninfo';
import type { Context, MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Refusal } from '../refusal';
import { isLoopback, type Settings } from '../settings';

const PREFLIGHT_SECONDS = 7200;

/** With no list, only pages on loopback are allowed. */
export function originGuard(allowed: string[] | undefined): MiddlewareHandler {
  const isAllowed = (origin: string): boolean =>
    allowed
      ? allowed.includes(origin) || allowed.includes('*')
      : URL.canParse(origin) && isLoopback(new URL(origin).hostname);
  const addHeaders = cors({
    origin: (origin) => origin,
    allowMethods: ['GET', 'PUT', 'POST'],
    allowHeaders: ['authorization', 'content-type'],
    maxAge: PREFLIGHT_SECONDS,
  });
  return (context, next) => {
    const origin = context.req.header('origin');
    if (origin === undefined) return next();
    if (isAllowed(origin)) return addHeaders(context, next);
    // Only preflights are refused: a minigame host may send an Origin of its own, and it sends no preflight.
    if (context.req.method !== 'OPTIONS') return next();
    throw new Refusal('origin_not_allowed', 'This origin is not in SAVEKIT_ALLOWED_ORIGINS');
  };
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
export function clientAddress(context: Context, { proxies, host }: Settings): string {
  // Players can reach a server on loopback only through a proxy.
  const trusted = proxies ?? (isLoopback(host) ? 1 : 0);
  const forwarded = context.req.header('x-forwarded-for')?.split(',') ?? [];
  const hops = [...forwarded, getConnInfo(context).remote.address ?? ''];
  return (hops[Math.max(0, hops.length - 1 - trusted)] as string).trim();
}
