// The one place where a subscription becomes React state.
import { useEffect, useState } from "react";

/** Starts telling of values, and gives a function that stops. */
export type Watch<T> = (onValue: (value: T) => void) => () => void;

/** The last value of a watch. That of an earlier watch is never given, not even for the render before effects run. */
export function useWatched<T>(watch: Watch<T> | undefined): T | undefined {
  const [held, setHeld] = useState<{ readonly watch: Watch<T>; readonly value: T }>();
  useEffect(() => {
    const stop = watch?.((value) => setHeld({ watch, value }));
    return () => {
      stop?.();
      setHeld(undefined);
    };
  }, [watch]);
  return held?.watch === watch ? held?.value : undefined;
}
