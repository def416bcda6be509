import { utf8Bytes } from '@savekit/core';
import { parseIfJson } from './request';

const MAX_TEXT_REQUEST_BYTES = 100 * 1024;
const MAX_BINARY_REQUEST_BYTES = 20 * 1024 * 1024;
const MAX_REPLY_BYTES = 1000 * 1024;

type Headers = Record<string, string>;
type Body = string | ArrayBuffer;

/** Where the gateway sends each request: a savekit server that is started with the `gateway` option. */
export interface MockGatewayOptions {
  url: string;
  fetch(
    url: string,
    init: { method: string; headers: Headers; body?: Body },
  ): Promise<{ status: number; text(): Promise<string> }>;
  openid: string | null;
}

interface Callbacks {
  success?(response: { statusCode: number; data: unknown }): void;
  fail?(error: { errMsg: string }): void;
}

/** A vendor's cloud object, on one device. */
export interface MockGateway<Call> {
  /** Who is logged in. Assign it to change the account. */
  openid: string | null;
  offline: boolean;
  callContainer(options: Call & Callbacks): void;
}

interface WxContainerCall {
  config?: { env?: string };
  path: string;
  method?: string;
  header?: Headers;
  data?: Body;
}

interface TtContainerCall {
  path: string;
  init?: { method?: string; header?: Headers; body?: string };
}

/** A gateway drops whatever the client says in the gateway's own headers. */
function without(prefix: string, headers: Headers = {}): Headers {
  const kept: Headers = {};
  for (const [name, value] of Object.entries(headers))
    if (!name.toLowerCase().startsWith(prefix)) kept[name] = value;
  return kept;
}

function mockGateway<Call>(
  openid: string | null,
  forward: (call: Call, openid: string | null) => Promise<{ statusCode: number; data: unknown }>,
): MockGateway<Call> {
  const gateway: MockGateway<Call> = {
    openid,
    offline: false,
    callContainer(call) {
      const answer = gateway.offline
        ? Promise.reject(new Error('request:fail network error'))
        : forward(call, gateway.openid);
      answer.then(call.success, (error: Error) =>
        call.fail?.({ errMsg: `cloud.callContainer:fail ${error.message}` }),
      );
    },
  };
  return gateway;
}

/** `wx.cloud` in front of WeChat Cloud Run, with its documented size limits. The words of its errors are assumed. */
export function mockWxCloudRun(
  options: MockGatewayOptions & { env: string; service: string },
): MockGateway<WxContainerCall> {
  const { url, fetch, env, service } = options;
  return mockGateway<WxContainerCall>(
    options.openid,
    async ({ config, path, method = 'GET', header, data = '' }, openid) => {
      if (config?.env !== env) throw new Error('INVALID_ENV');
      if (header?.['X-WX-SERVICE'] !== service) throw new Error('SERVICE_NOT_FOUND');
      const isTooLarge =
        typeof data === 'string'
          ? utf8Bytes(data) > MAX_TEXT_REQUEST_BYTES
          : data.byteLength > MAX_BINARY_REQUEST_BYTES;
      if (isTooLarge) throw new Error('the request is over the size limit');
      const identity: Headers = openid ? { 'x-wx-openid': openid, 'x-wx-source': 'wx_client' } : {};
      const headers = { ...without('x-wx-', header), ...identity };
      const response = await fetch(url + path, { method, headers, body: data || undefined });
      const text = await response.text();
      if (utf8Bytes(text) > MAX_REPLY_BYTES) throw new Error('the response is over the size limit');
      return { statusCode: response.status, data: parseIfJson(text) };
    },
  );
}

/** What `tt.createCloud()` gives: replies are text. Douyin states no size limits, so this has none. */
export function mockTtCloud({ url, fetch, openid: user }: MockGatewayOptions): MockGateway<TtContainerCall> {
  return mockGateway<TtContainerCall>(
    user,
    async ({ path, init: { method = 'GET', header, body } = {} }, openid) => {
      const identity: Headers = openid ? { 'x-tt-openid': openid } : { 'x-tt-anonymous-openid': 'a-device' };
      const response = await fetch(url + path, {
        method,
        headers: { ...without('x-tt-', header), ...identity },
        body,
      });
      return { statusCode: response.status, data: await response.text() };
    },
  );
}
