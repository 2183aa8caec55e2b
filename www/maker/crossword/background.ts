import { useEffect, useState } from "preact/hooks";

interface Progress {
  busy: boolean;
  /** What the job threw. */
  error?: unknown;
}

/** Runs `job` for a component, and aborts it when `subject` changes or the component goes. */
export function useBackground(
  job: (signal: AbortSignal) => Promise<void>,
  subject?: unknown,
): Progress {
  const [ended, setEnded] = useState<{ subject: unknown; error?: unknown }>();
  useEffect(() => {
    const stale = new AbortController();
    const end = (error?: unknown) => stale.signal.aborted || setEnded({ subject, error });
    job(stale.signal).then(() => end(), end);
    return () => stale.abort();
  }, [subject]);
  return ended && ended.subject === subject ? { busy: false, error: ended.error } : { busy: true };
}
