// Sends a request, and retries it with backoff until it gets a response. Every request of the page is safe to repeat.

import { showConnection } from "./alerts.js";

const RETRY_STATUSES = [429, 502, 503, 504];
/** Longer than the page's long polls, so a connection that is silent for this long is dead. */
const REQUEST_TIMEOUT_MS = 40_000;
const MAX_BACKOFF_MS = 8000;

/** An error response, read from `application/problem+json`. */
export class Problem extends Error {
  /** @param {number} status @param {{code?: string, detail?: string, errors?: {pointer: string}[]}} body */
  constructor(status, body) {
    super(body.detail ?? `HTTP ${status}`);
    this.status = status;
    this.code = body.code ?? "";
    this.pointer = body.errors?.[0]?.pointer ?? "";
  }
}

/**
 * @param {string} url @param {RequestInit} request @param {AbortSignal} signal
 * @returns {Promise<unknown>} JSON, or a Blob for anything else.
 */
export async function fetchWithRetry(url, request, signal) {
  for (let backoffMs = 250; ; backoffMs = Math.min(2 * backoffMs, MAX_BACKOFF_MS)) {
    const result = await attempt(url, request, signal);
    signal.throwIfAborted();
    const code = result?.response.ok ? "" : result?.body.code;
    const shouldRetry = !result || RETRY_STATUSES.includes(result.response.status) || code === "request_in_progress";
    const retryAfterMs = 1000 * Number(result?.response.headers.get("retry-after") ?? 0);
    // A request other than GET comes from a click, so report a long Retry-After instead of waiting for it.
    if (!shouldRetry || (retryAfterMs > MAX_BACKOFF_MS && request.method !== "GET")) {
      showConnection(true);
      if (result?.response.ok) return result.body;
      throw new Problem(result?.response.status ?? 0, result?.body);
    }
    showConnection(false);
    await sleep(Math.max(retryAfterMs || 0, backoffMs * (0.5 + Math.random())), signal);
  }
}

/** @param {string} url @param {RequestInit} request @param {AbortSignal} signal */
async function attempt(url, request, signal) {
  const timeout = AbortSignal.any([signal, AbortSignal.timeout(REQUEST_TIMEOUT_MS)]);
  try {
    const response = await fetch(url, { ...request, signal: timeout });
    const isJson = response.headers.get("content-type")?.includes("json");
    return { response, body: isJson ? await response.json() : await response.blob() };
  } catch {
    return undefined;
  }
}

/**
 * Resolves after `ms`, or as soon as `signal` is aborted.
 * @param {number} ms @param {AbortSignal} signal
 */
export function sleep(ms, signal) {
  const done = AbortSignal.any([signal, AbortSignal.timeout(Math.round(ms))]);
  return new Promise((resolve) => (done.aborted ? resolve(undefined) : done.addEventListener("abort", resolve)));
}
