const STATUS_OF = {
  bad_request: 400,
  unauthorized: 401,
  other_account: 403,
  login_disabled: 403,
  origin_not_allowed: 403,
  too_many_slots: 403,
  not_found: 404,
  conflict: 409,
  tag_mismatch: 409,
  too_large: 413,
  rate_limited: 429,
  vendor_failed: 502,
  busy: 503,
  unavailable: 503,
} as const;

/** Why the server refused a request. */
export type RefusalReason = keyof typeof STATUS_OF;

/** An expected failure. Its message goes to the client, so it never quotes a secret or a vendor's reply. */
export class Refusal extends Error {
  readonly status: (typeof STATUS_OF)[RefusalReason];

  constructor(
    readonly reason: RefusalReason,
    message: string,
    readonly retryAfterMs?: number,
  ) {
    super(message);
    this.status = STATUS_OF[reason];
  }
}
