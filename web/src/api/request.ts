import { routes } from "./generated";

/** Parts a request into the fields that travel in a route, and its body. */
export function unpack(name: keyof typeof routes, request: object) {
  const json: Record<string, unknown> = { ...request };
  const params: Record<string, string> = {};
  let file: Blob | undefined;
  for (const [field, place] of Object.entries(routes[name].places)) {
    const value = json[field];
    delete json[field];
    if (place === "body") file = value as Blob;
    else if (value !== undefined) params[field] = `${value}`;
  }
  return { params, body: file ?? JSON.stringify(json) };
}
