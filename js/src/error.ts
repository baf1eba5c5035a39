/** What kind of mistake an error is. These are the codes of `waysight batch`. */
export type ErrorCode = "off_map" | "blocked" | "too_large" | "not_exact" | "unsupported" | "bad_request";

/** All that this package throws, other than what your own callbacks do, and the host's error for a full stack. That there is no path is no error. */
export class WaysightError extends Error {
  override readonly name = "WaysightError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}

/** @internal */
export function refuse(message: string): never {
  throw new WaysightError("bad_request", message);
}

/** @internal Throws the error for a value that is not what is wanted. */
export function want(what: string, role: string, value: unknown): never {
  refuse(`${role} must be ${what}, not ${describe(value)}`);
}

/** @internal */
export const withArticle = (noun: string): string => `${/^[AEIO]/.test(noun) ? "an" : "a"} ${noun}`;

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (typeof value !== "object" || value === null) return String(value);
  const kind = (value as { [Symbol.toStringTag]?: unknown })[Symbol.toStringTag];
  return typeof kind === "string" ? withArticle(kind) : "an object";
}
