// Names a fetched file. The name matters, as it picks the reader of a CSV or JSON file and names its topic.
import { parse } from "content-disposition";

/** An extension that may tell a format, and not the program that serves the file. */
const FORMAT_EXTENSION = /\.(?!(?:php|aspx?|ashx|jsp|cgi)$)[a-z][a-z\d]*$/i;

/** The last part of a URL's path, with its escapes undone. */
export function lastSegment(url: string | URL): string {
  const name = new URL(url).pathname.split("/").at(-1)!;
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/**
 * The name in `Content-Disposition`, else that in the URL after redirects, else that in the URL asked for. One with an
 * extension goes first, since stores redirect `run.csv` to a blob that is named by its hash.
 */
export function fileNameOf({ headers, url }: Response, asked: URL): string {
  const offered = parse(headers.get("Content-Disposition") ?? "").parameters["filename"] ?? "";
  const names = [offered, lastSegment(url || asked), lastSegment(asked)]
    // The server's word is not taken for a path, nor passed to a terminal as it is (RFC 6266, 4.3).
    .map((name) =>
      name
        .split(/[/\\]/)
        .at(-1)!
        .replaceAll(/\p{Cc}/gu, "")
        .trim(),
    )
    .filter((name) => /[^.]/.test(name));
  return names.find((name) => FORMAT_EXTENSION.test(name)) ?? names[0] ?? asked.hostname;
}
