const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const randomID = (length = 16) =>
  Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => ALPHABET[n % ALPHABET.length]).join("");

export const isValidId = (id) => typeof id === "string" && /^[A-Za-z0-9]{16}$/.test(id);

export const escapeHTML = (text) => String(text).replace(/[&<>"']/g, (character) => ENTITIES[character]);

export function isNewerVersion(version, than) {
  const [a, b] = [version, than].map((text) => String(text).split("."));
  for (const [index, part] of a.entries()) {
    if (b[index] === undefined) return true;
    if (part !== b[index]) return part.localeCompare(b[index], "en", { numeric: true }) > 0;
  }
  return false;
}
