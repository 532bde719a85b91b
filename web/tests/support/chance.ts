/**
 * Runs in each page before the app, and pins what the app leaves to chance: a new battle's dice, the sandbox's, and
 * the variant of advice. With `lagMs`, it also makes each answer late by up to that much, to bring races out.
 */
export function pinChance(lagMs: number) {
  const send = fetch;
  globalThis.fetch = async (address, options) => {
    const path = String(address).replace(/variant=\d+/, "variant=1");
    const takesSeed = /(v1\/battles|sandbox\/play)$/.test(path);
    const body = takesSeed ? JSON.stringify({ ...JSON.parse(String(options?.body)), seed: 1 }) : options?.body;
    const response = await send(path, { ...options, body });
    if (lagMs) await new Promise((wake) => setTimeout(wake, Math.random() * lagMs));
    return response;
  };
}
