// A field for the path of one series, with the paths that hold its words to choose from.
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { catalog } from "../state/connection.js";
import { pathsLike } from "./completion.js";

interface PathFieldProps {
  readonly label: string;
  readonly placeholder: string;
  readonly path: string;
  readonly onPath: (path: string) => void;
}

export function PathField({ label, placeholder, path, onPath }: PathFieldProps): VNode {
  const listId = useId();
  return (
    <>
      <input
        class="input code"
        aria-label={label}
        title={label}
        list={listId}
        placeholder={placeholder}
        spellcheck={false}
        value={path}
        onInput={(event) => onPath(event.currentTarget.value)}
      />
      <datalist id={listId}>
        {pathsLike(catalog.value, path).map((choice) => (
          <option key={choice} value={choice} />
        ))}
      </datalist>
    </>
  );
}
