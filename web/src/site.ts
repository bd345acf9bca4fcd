/** What the page's publisher has written into it. */
export interface Site {
  /** An Oware server gave the page, so that friends can play and games are kept there too. */
  server: boolean;
  /** The addresses of the core's files, by name. Absent from a program that was built without them. */
  core?: Record<string, string> & { worker: string };
  /** The address of each language's messages, where the server's route is not used. */
  messages?: Record<string, string>;
  serviceWorker?: string;
}

// The worker has no document.
const stated = globalThis.document?.querySelector<HTMLMetaElement>('meta[name="oware-site"]')?.content;

export const site: Site = stated ? (JSON.parse(stated) as Site) : { server: true };
