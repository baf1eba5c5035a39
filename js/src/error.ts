/** What kind of mistake an error is. These are the codes of `waysight batch`. */
export type ErrorCode = "off_map" | "blocked" | "too_large" | "not_exact" | "unsupported" | "bad_request";

/** All that this package throws, other than what your own callbacks do. That there is no path is no error. */
export class WaysightError extends Error {
  override readonly name = "WaysightError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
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

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) return `an array of ${value.length}`;
  return typeof value === "object" && value !== null ? "an object" : String(value);
}
