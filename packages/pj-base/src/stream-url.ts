/**
 * A URL with no user, password or query, which is safe to print and to store. It also takes text that is no
 * valid URL, such as one whose password has a slash in it.
 */
export function redactUrl(url: string): string {
  return url.replace(/^([^:/]*:\/\/)?.*@/s, "$1").replace(/\?.*$/s, "");
}
