import { utf8Bytes } from '@savekit/core';
import { asBackendError, backendError, beforeQuotedData } from './backend';
import { withDeadline } from './deadline';
import { type HttpBackend, serverBackend } from './server';
import type { HttpRequest, HttpResponse } from './transport';

/** WeChat's replies hold 1000 KiB, and a copy has to come back in one, with its tag and any open grants. */
const DEFAULT_MAX_BYTES = 1_000_000;
/** WeChat takes 100 KiB of text, perhaps with the headers, and far more as binary. */
const MAX_TEXT_REQUEST_BYTES = 90_000;
const NO_ANSWER = /network|request:fail|time ?out|timed out|interrupted|background|offline/i;
const WRONG_SET_UP = /invalid[ _](host|env)|(service|env\w*)[ _]not[ _](found|exist)|isn't enabled/i;

interface ContainerOptions {
  /** Larger copies are refused without being sent, as no reply could bring them back. Default: 1,000,000. */
  maxBytes?: number;
  /** The longest wait for one request. Default: 30,000. */
  timeoutMs?: number;
}

/** The options of `wechatCloudRunBackend`. */
export interface WechatCloudRunOptions extends ContainerOptions {
  /** `wx.cloud`, after `wx.cloud.init()`. Typed loosely, as WeChat's typings for minigames lack `callContainer`. */
  cloud: object;
  /** The id of the Cloud Run environment. */
  env: string;
  /** The name of the service that runs the savekit server. */
  service: string;
}

/** The options of `douyinCloudBackend`. */
export interface DouyinCloudOptions extends ContainerOptions {
  /** What `tt.createCloud({ envID, serviceID })` returns. */
  cloud: object;
}

interface Container {
  callContainer(options: object): unknown;
}

function containerOf(cloud: object, usage: string): Container {
  if (typeof (cloud as Partial<Container> | undefined)?.callContainer !== 'function')
    throw new TypeError(usage);
  return cloud as Container;
}

function explain(thrown: unknown): never {
  const { reason, message } = asBackendError(thrown);
  const words = beforeQuotedData(message);
  if (WRONG_SET_UP.test(words)) throw backendError('misconfigured', message);
  throw backendError(reason === 'offline' && !NO_ANSWER.test(words) ? 'backend_failed' : reason, message);
}

/** Phones have no TextEncoder. */
function encodeUtf8(text: string): ArrayBuffer {
  const binary = unescape(encodeURIComponent(text));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes.buffer;
}

function containerBackend(
  container: Container,
  describe: (request: HttpRequest) => object,
  { maxBytes = DEFAULT_MAX_BYTES, timeoutMs }: ContainerOptions,
): HttpBackend {
  return serverBackend({
    url: '',
    timeoutMs,
    // The gateway says who is playing, so the login only asks the server for the player's id.
    login: { logIn: (_account, exchange) => exchange('gateway', '') },
    transport(request, waitMs) {
      const answer = new Promise<HttpResponse>((resolve, fail) => {
        container.callContainer({
          ...describe(request),
          success: ({ statusCode, data }: { statusCode: number; data: unknown }) =>
            resolve({ status: statusCode, body: data }),
          fail,
        });
      });
      return withDeadline(answer.catch(explain), waitMs);
    },
    checkCopy(text) {
      // No character takes more than six bytes of JSON, so most copies need no counting.
      if (text.length * 6 > maxBytes && utf8Bytes(JSON.stringify(text)) > maxBytes) {
        throw backendError('too_large', `The copy is over the gateway's limit of ${maxBytes} bytes`);
      }
    },
  });
}

/** The savekit server on WeChat Cloud Run, which needs no domain and no login. */
export function wechatCloudRunBackend(options: WechatCloudRunOptions): HttpBackend {
  const { env, service } = options;
  const usage = 'wechatCloudRunBackend needs `cloud: wx.cloud`, an `env` and a `service`';
  if (!env || !service) throw new TypeError(usage);
  const describe = ({ method, url, headers, body }: HttpRequest): object => {
    const isLarge = body !== undefined && utf8Bytes(body) > MAX_TEXT_REQUEST_BYTES;
    const type = isLarge ? { 'content-type': 'application/octet-stream' } : {};
    return {
      config: { env },
      path: url,
      method,
      header: { ...headers, ...type, 'X-WX-SERVICE': service },
      data: isLarge ? encodeUtf8(body) : body,
    };
  };
  return containerBackend(containerOf(options.cloud, usage), describe, options);
}

/** The savekit server on Douyin Cloud, which needs no domain and no login. */
export function douyinCloudBackend(options: DouyinCloudOptions): HttpBackend {
  const container = containerOf(
    options.cloud,
    'douyinCloudBackend needs `cloud: tt.createCloud({ envID, serviceID })`',
  );
  const describe = ({ method, url, headers, body }: HttpRequest): object => ({
    path: url,
    init: { method, header: headers, body },
  });
  return containerBackend(container, describe, options);
}
