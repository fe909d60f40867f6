/**
 * A URL with no user, password or query, which is safe to print and to store. It also takes text that is no
 * valid URL, such as one whose password has a slash in it.
 */
export function redactUrl(url: string): string {
  // A URL in the query, as that of a registry, may have a password of its own.
  const outer = url.replace(/(\?[^@]*=https?:\/\/)[^@]*@[^@]*$/is, "$1");
  return outer.replace(/^([^:/]*:\/\/)?.*@/s, "$1").replace(/\?.*$/s, "");
}
