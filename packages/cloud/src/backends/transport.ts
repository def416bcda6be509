import { MAX_TIMER_MS } from '../timers';
import { asBackendError, backendError } from './backend';
import { withDeadline } from './deadline';

export interface HttpRequest {
  method: 'GET' | 'PUT' | 'POST';
  url: string;
  headers: Record<string, string>;
  body?: string;
  /** An upload, which should go on if the page closes. */
  isWrite?: boolean;
}

/** The body is text, or JSON that the host has parsed already. */
export interface HttpResponse {
  status: number;
  body: unknown;
}

/** Resolves for every HTTP status, and rejects as `offline` when there is no answer. */
export type Transport = (request: HttpRequest, timeoutMs: number) => Promise<HttpResponse>;

/** The call that is used of `wx`, `tt` and hosts of the same shape. */
export interface RequestApi {
  request(options: {
    url: string;
    method: HttpRequest['method'];
    header: Record<string, string>;
    /** Alipay's name for `header`. */
    headers: Record<string, string>;
    timeout?: number;
    // biome-ignore lint/suspicious/noExplicitAny: Douyin documents that text is sent as it is, but its typings omit text
    data?: any;
    success(response: { statusCode?: number; status?: number; data?: unknown }): void;
    fail(error: unknown): void;
  }): { abort?(): void } | undefined;
}

/** The part of `fetch` that `httpBackend` uses. */
export type Fetch = (
  url: string,
  init: {
    method: string;
    headers: Record<string, string>;
    body?: string;
    keepalive: boolean;
    // biome-ignore lint/suspicious/noExplicitAny: AbortSignal is a DOM type, which minigame projects lack
    signal: any;
  },
) => Promise<{ status: number; text(): Promise<string> }>;

declare const fetch: Fetch;
declare const AbortController: new () => { signal: unknown; abort(): void };

/** Browsers let 64 KB of requests outlive their page; a character is at most three bytes. */
const KEEPALIVE_CHARS = 20_000;

export function rejectAsBackendError(thrown: unknown): never {
  throw asBackendError(thrown);
}

/** Whatever its type, an error of `fetch` is the network's, unless the address itself was refused. */
function rejectAsFetchError(thrown: unknown): never {
  const { reason, message } = asBackendError(thrown);
  throw backendError(reason === 'backend_failed' ? 'offline' : reason, message);
}

export function hostTransport(api: RequestApi): Transport {
  return ({ method, url, headers, body }, timeoutMs) => {
    let task: ReturnType<RequestApi['request']>;
    const answer = new Promise<HttpResponse>((resolve, fail) => {
      task = api.request({
        url,
        method,
        header: headers,
        headers,
        // WeChat would give up after its own 60 seconds.
        ...(timeoutMs > 0 && timeoutMs <= MAX_TIMER_MS ? { timeout: timeoutMs } : {}),
        ...(body === undefined ? {} : { data: body }),
        success: ({ statusCode, status, data }) =>
          resolve({ status: Number(statusCode ?? status), body: data }),
        fail,
      });
    });
    return withDeadline(answer.catch(rejectAsBackendError), timeoutMs, () => task?.abort?.());
  };
}

export function fetchTransport(given: Fetch | undefined): Transport {
  if (!given && typeof fetch !== 'function') {
    throw new TypeError('httpBackend: there is no fetch here. Pass `api: wx` or `api: tt`.');
  }
  return ({ method, url, headers, body, isWrite = false }, timeoutMs) => {
    const controller = new AbortController();
    const keepalive = isWrite && (body ?? '').length <= KEEPALIVE_CHARS;
    const send = async (): Promise<HttpResponse> => {
      const response = await (given ?? fetch)(url, {
        method,
        headers,
        body,
        keepalive,
        signal: controller.signal,
      });
      return { status: response.status, body: await response.text() };
    };
    return withDeadline(send().catch(rejectAsFetchError), timeoutMs, () => controller.abort());
  };
}
