/** The URL path of something that the server serves, under the route prefix. */
export const getRoute = (path, { prefix = globalThis.ROUTE_PREFIX } = {}) =>
  `/${[prefix, path.replace(/^\/+|\/+$/g, "")].filter(Boolean).join("/")}`;

export async function fetchJsonWithTimeout(url, init = {}, { timeoutMs = 30_000 } = {}) {
  const response = await fetch(url, { ...init, signal: AbortSignal.timeout(timeoutMs) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response.json();
}

export function saveDataToFile(data, type, filename) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([data], { type }));
  link.download = filename;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

export const readTextFromFile = (file) => file.text();
