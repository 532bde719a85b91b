/** Labels for the keys whose messages are the key itself after `prefix`. */
export function prefixed(prefix: string, keys: readonly string[]): Record<string, string> {
  return Object.fromEntries(keys.map((key) => [key, prefix + key]));
}
