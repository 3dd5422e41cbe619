export const DEFAULT_PORT = 4747;

/** The token stands after the #, which a browser never sends, so no server or proxy can log it. */
export function linkFor(token: string, address = `http://127.0.0.1:${DEFAULT_PORT}`): string {
  return `${address}/#token=${token}`;
}
