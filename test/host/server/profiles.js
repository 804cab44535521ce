const release = (generation, build) => ({ generation, build, version: `${generation}.${build}` });

/** Where Foundry's behaviour is unconfirmed, the profiles give different answers, so both get tested. */
export const PROFILES = {
  v13: { release: release(13, 347), echoesToNamedSender: true },
  v14: { release: release(14, 363), echoesToNamedSender: false },
};
