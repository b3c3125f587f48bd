import type { IncomingHttpHeaders } from "node:http";

const loopbackName = /^(localhost|\[::1\]|127(\.\d{1,3}){3})$/;

/**
 * Whether a request comes from the host's own page or from a program on this machine. A loopback
 * `Host` defeats DNS rebinding, and a matching `Origin` keeps other sites' pages out.
 */
export const isLocalRequest = (headers: IncomingHttpHeaders): boolean => {
  const target = URL.parse(`http://${headers.host ?? ""}`);
  if (!target || target.username !== "" || !loopbackName.test(target.hostname)) return false;
  // Another port of this machine counts as the same site, but it is someone else's page.
  const site = headers["sec-fetch-site"];
  if (site === "cross-site" || site === "same-site") return false;
  return headers.origin === undefined || URL.parse(headers.origin)?.host === target.host;
};
