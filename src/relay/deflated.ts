// Compressed text, in Base64 so that a setting or a flag can hold it.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

/** A `dictionary` is text that is likely to occur. Inflating takes the very same one. */
const preset = (dictionary: string) => (dictionary ? { dictionary: strToU8(dictionary) } : {});

export const deflate = (text: string, dictionary = ""): string =>
  btoa(strFromU8(deflateSync(strToU8(text), { level: 9, ...preset(dictionary) }), true));

export const inflate = (deflated: string, dictionary = ""): string =>
  strFromU8(inflateSync(strToU8(atob(deflated), true), preset(dictionary)));
