/** What a game passes to a host's `request`. */
export interface MockRequestOptions {
  url: string;
  method?: string;
  header?: Record<string, string>;
  data?: string;
  success?(response: { statusCode: number; data: unknown }): void;
  fail?(error: { errMsg: string }): void;
}

/** What the host refuses to send. */
export interface MockRequestLimits {
  /** The domains that are listed in the game's console, such as `https://saves.example.com`. Default: any. */
  domains?: string[];
  /** Kuaishou has only GET and POST. Default: WeChat's, which lack PATCH. */
  methods?: string[];
}

const METHODS = ['OPTIONS', 'GET', 'HEAD', 'POST', 'PUT', 'DELETE', 'TRACE', 'CONNECT'];

type Fetch = (
  url: string,
  init: { method: string; headers?: Record<string, string>; body?: string },
) => Promise<{ status: number; text(): Promise<string> }>;

export function parseIfJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** `wx.request` or `tt.request` over a `fetch`: every status is a success, JSON is parsed, and no error is an Error. */
export function mockRequest(
  fetch: Fetch,
  { domains, methods = METHODS }: MockRequestLimits = {},
): (options: MockRequestOptions) => { abort(): void } {
  return ({ url, method = 'GET', header, data, success, fail }) => {
    const answer = async (): Promise<{ statusCode: number; data: unknown }> => {
      if (!methods.includes(method)) throw new Error('method is invalid');
      if (domains && !domains.some((domain) => url.startsWith(`${domain}/`)))
        throw new Error('url not in domain list');
      const response = await fetch(url, { method, headers: header, body: data });
      return { statusCode: response.status, data: parseIfJson(await response.text()) };
    };
    let abort = (): void => {};
    const aborted = new Promise<never>((_, reject) => {
      abort = () => reject(new Error('abort'));
    });
    Promise.race([answer(), aborted]).then(success, (error: Error) =>
      fail?.({ errMsg: `request:fail ${error.message}` }),
    );
    return { abort };
  };
}
